package dev.holdfast.coupon.terms;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.PricedItem;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The discount rule. Sums reach 2^53-1, so every product is worked out in big numbers. */
public final class Discount {
  private Discount() {}

  /** What comes off each of the lines, in their order. */
  public static List<Long> byLine(Terms terms, List<PricedItem> lines) {
    long[] eligible =
        lines.stream().mapToLong(line -> terms.covers(line) ? line.subtotal() : 0).toArray();
    long sum = LongStream.of(eligible).sum();
    long[] shares = sum == 0 ? eligible : spread(amount(terms, sum), eligible, sum);
    return LongStream.of(shares).boxed().toList();
  }

  private static long amount(Terms terms, long sum) {
    long uncapped =
        terms.percentOff() == null
            ? requireNonNull(terms.amountOff())
            : BigDecimal.valueOf(sum)
                .multiply(terms.percentOff())
                .movePointLeft(2)
                .setScale(0, RoundingMode.HALF_UP)
                .longValueExact();
    return Math.min(uncapped, Math.min(sum, requireNonNullElse(terms.maxDiscount(), sum)));
  }

  /** Rounds each share down, then gives the units left over to the largest remainders. */
  private static long[] spread(long amount, long[] weights, long sum) {
    long[] shares = new long[weights.length];
    long[] remainders = new long[weights.length];
    for (int i = 0; i < weights.length; i++) {
      var division =
          BigInteger.valueOf(amount)
              .multiply(BigInteger.valueOf(weights[i]))
              .divideAndRemainder(BigInteger.valueOf(sum));
      shares[i] = division[0].longValueExact();
      remainders[i] = division[1].longValueExact();
    }
    // The sort is stable, so of equal remainders the earlier line's comes first.
    IntStream.range(0, weights.length)
        .boxed()
        .sorted(Comparator.comparingLong(i -> -remainders[i]))
        .limit(amount - LongStream.of(shares).sum())
        .forEach(i -> shares[i]++);
    return shares;
  }
}
