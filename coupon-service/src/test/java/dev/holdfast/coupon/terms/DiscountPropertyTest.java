package dev.holdfast.coupon.terms;

import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.PricedItem;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Currency;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the discounts of random carts against exact fractions of the currency's major unit. */
class DiscountPropertyTest {
  private static final int CARTS = 3000;
  private static final String BRAND = "Acme";

  private record Fraction(BigInteger over, BigInteger under) implements Comparable<Fraction> {
    static Fraction of(long over, long under) {
      return new Fraction(BigInteger.valueOf(over), BigInteger.valueOf(under));
    }

    Fraction times(Fraction other) {
      return new Fraction(over.multiply(other.over), under.multiply(other.under));
    }

    Fraction dividedBy(Fraction other) {
      return new Fraction(over.multiply(other.under), under.multiply(other.over));
    }

    Fraction minus(long whole) {
      return new Fraction(over.subtract(under.multiply(BigInteger.valueOf(whole))), under);
    }

    long roundedHalfUp() {
      return over.multiply(TWO).add(under).divide(under.multiply(TWO)).longValueExact();
    }

    @Override
    public int compareTo(Fraction other) {
      return over.multiply(other.under).compareTo(other.over.multiply(under));
    }
  }

  @ParameterizedTest(name = "{0}, seed {1}")
  @CsvSource({"JPY, 1", "EUR, 2", "KWD, 3"})
  void everyDiscountIsTheExactOneRoundedOnceAndSpreadByLargestRemainder(
      String currency, long seed) {
    var random = new Random(seed);
    long minorPerMajor =
        BigInteger.TEN.pow(Currency.getInstance(currency).getDefaultFractionDigits()).longValue();
    for (int cart = 0; cart < CARTS; cart++) {
      var lines = randomLines(random, minorPerMajor);
      var terms = randomTerms(random, currency, minorPerMajor);

      var discounts = Discount.byLine(terms, lines);

      var eligible = lines.stream().map(line -> eligiblePart(terms, line)).toList();
      long expected = exactTotal(terms, sum(eligible), minorPerMajor);
      var description = "cart %d: %s on %s gave %s".formatted(cart, terms, eligible, discounts);
      assertThat(sum(discounts)).as(description).isEqualTo(expected);
      assertSpreadFairly(eligible, discounts, description);
    }
  }

  private static long exactTotal(Terms terms, long eligible, long minorPerMajor) {
    var major =
        terms.percentOff() == null
            ? Fraction.of(terms.amountOff(), minorPerMajor)
            : Fraction.of(eligible, minorPerMajor)
                .times(Fraction.of(terms.percentOff().unscaledValue().longValue(), 10_000));
    long minor = Math.min(eligible, major.dividedBy(Fraction.of(1, minorPerMajor)).roundedHalfUp());
    return terms.maxDiscount() == null ? minor : Math.min(minor, terms.maxDiscount());
  }

  /**
   * No line is a whole unit from its exact share. No unit could move to another line and leave the
   * two closer to theirs, or to an earlier line and leave them as close.
   */
  private static void assertSpreadFairly(List<Long> eligible, List<Long> got, String description) {
    var rate = Fraction.of(sum(got), Math.max(1, sum(eligible)));
    var owed =
        IntStream.range(0, got.size())
            .mapToObj(i -> Fraction.of(eligible.get(i), 1).times(rate).minus(got.get(i)))
            .toList();
    for (int i = 0; i < owed.size(); i++) {
      assertThat(owed.get(i))
          .as(description)
          .isStrictlyBetween(Fraction.of(-1, 1), Fraction.of(1, 1));
      for (int j = 0; j < owed.size(); j++) {
        int gainByMovingFromJ = owed.get(i).minus(1).compareTo(owed.get(j));
        assertThat(gainByMovingFromJ).as(description).isLessThan(i < j ? 0 : 1);
      }
    }
  }

  private static long eligiblePart(Terms terms, PricedItem line) {
    return terms.brands() == null || BRAND.equals(line.brand()) ? line.subtotal() : 0;
  }

  /** Whole prices make ties, everyday ones make remainders, and huge ones would overflow a long. */
  private static List<PricedItem> randomLines(Random random, long minorPerMajor) {
    int count = random.nextInt(1, 9);
    int kind = random.nextInt(3);
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              long price =
                  switch (kind) {
                    case 0 -> random.nextInt(4) * minorPerMajor;
                    case 1 -> random.nextLong(500 * minorPerMajor);
                    default -> random.nextLong(Limits.AMOUNT / 2, Limits.AMOUNT + 1);
                  };
              int most = kind == 2 ? (int) (Limits.TOTAL / Limits.AMOUNT / count) : 3;
              var brand = random.nextBoolean() ? BRAND : null;
              return new PricedItem("SKU" + i, "", brand, random.nextInt(1, most + 1), price);
            })
        .toList();
  }

  private static Terms randomTerms(Random random, String currency, long minorPerMajor) {
    boolean percent = random.nextBoolean();
    long largest = random.nextBoolean() ? 50 * minorPerMajor : Limits.AMOUNT;
    int hundredths = random.nextBoolean() ? random.nextInt(1, 10_001) : 500 * random.nextInt(1, 21);
    return new Terms(
        percent ? BigDecimal.valueOf(hundredths, 2) : null,
        percent ? null : random.nextLong(1, largest),
        currency,
        random.nextInt(4) == 0 ? random.nextLong(1, largest) : null,
        null,
        null,
        null,
        null,
        random.nextInt(3) == 0 ? Set.of(BRAND) : null);
  }

  private static long sum(List<Long> amounts) {
    return amounts.stream().reduce(0L, Math::addExact);
  }
}
