package dev.holdfast.platform.input;

import dev.holdfast.contracts.Limits;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The checks that request records run in their constructors. Each returns the value in its one
 * spelling or throws {@link InvalidField}, to which {@link StrictJson} adds the path.
 */
public final class Check {
  private static final Pattern OUTER_SPACE =
      Pattern.compile("^\\p{IsWhite_Space}++|(?<!\\p{IsWhite_Space})\\p{IsWhite_Space}++$");

  /** Every currency that is accepted, by its code. */
  public static final Map<String, Integer> CURRENCY_DECIMALS =
      Currency.getAvailableCurrencies().stream()
          .filter(currency -> currency.getDefaultFractionDigits() >= 0)
          .collect(
              Collectors.toUnmodifiableMap(
                  Currency::getCurrencyCode, Currency::getDefaultFractionDigits));

  private Check() {}

  public static void that(boolean valid, String field, String complaint) {
    if (!valid) throw new InvalidField(field, complaint);
  }

  public static <T> T present(String field, @Nullable T value) {
    if (value == null) throw new InvalidField(field, "is required");
    return value;
  }

  public static long range(String field, @Nullable Long value, long least, long most) {
    long number = present(field, value);
    if (number < least || number > most) {
      throw new InvalidField(field, "must be from " + least + " to " + most);
    }
    return number;
  }

  public static int range(String field, @Nullable Integer value, int least, int most) {
    return (int) range(field, Long.valueOf(present(field, value)), (long) least, (long) most);
  }

  public static <T> List<T> list(String field, @Nullable List<T> value, int least, int most) {
    var list = present(field, value);
    if (list.size() < least || list.size() > most) {
      throw new InvalidField(field, "must have from " + least + " to " + most + " entries");
    }
    for (int i = 0; i < list.size(); i++) {
      if (list.get(i) == null) throw new InvalidField(field + "[" + i + "]", "must not be null");
    }
    return List.copyOf(list);
  }

  /** Text that is not blank, is printable, and has at most so many code points. */
  public static String text(String field, @Nullable String value, int longest) {
    var text = printable(field, present(field, value));
    that(!text.isBlank(), field, "must not be blank");
    if (text.codePointCount(0, text.length()) > longest) {
      throw new InvalidField(field, "must have at most " + longest + " characters");
    }
    return text;
  }

  /** Refuses control characters and halves of a surrogate pair, which UTF-8 cannot hold. */
  public static String printable(String field, String text) {
    for (int i = 0; i < text.length(); ) {
      int character = text.codePointAt(i);
      that(!Character.isISOControl(character), field, "must not have control characters");
      that(Character.getType(character) != Character.SURROGATE, field, "must be valid Unicode");
      i += Character.charCount(character);
    }
    return text;
  }

  /** Trimmed of any Unicode white space, and in NFC. */
  public static String normalize(String text) {
    // The pattern tries every position, which was 40% of an import's time in Java.
    boolean trimmed =
        text.isEmpty()
            || (isVisibleAscii(text.charAt(0)) && isVisibleAscii(text.charAt(text.length() - 1)));
    return Normalizer.normalize(
        trimmed ? text : OUTER_SPACE.matcher(text).replaceAll(""), Normalizer.Form.NFC);
  }

  public static String sku(String field, @Nullable String value) {
    return pathSegment(field, normalize(present(field, value)), Limits.SKU_LENGTH);
  }

  /** Spelled one way everywhere, because a coupon finds a product's brand by equality. */
  public static String brand(String field, @Nullable String value) {
    return text(field, normalize(present(field, value)), Limits.BRAND_LENGTH);
  }

  /** In upper case, by the rules of no particular language. */
  public static String couponCode(String field, @Nullable String value) {
    var code = normalize(present(field, value).toUpperCase(Locale.ROOT));
    return pathSegment(field, code, Limits.COUPON_CODE_LENGTH);
  }

  public static String currency(String field, @Nullable String value) {
    var code = present(field, value);
    that(
        CURRENCY_DECIMALS.containsKey(code),
        field,
        "must be an ISO 4217 code in upper case, such as EUR");
    return code;
  }

  /** An RFC 3339 time with an offset, cut to the microseconds that PostgreSQL keeps. */
  public static Instant time(String field, String text) {
    try {
      var time = OffsetDateTime.parse(text).toInstant();
      int year = time.atOffset(ZoneOffset.UTC).getYear();
      that(year >= 1 && year <= 9999, field, "must be in the years 1 to 9999");
      return time.truncatedTo(ChronoUnit.MICROS);
    } catch (DateTimeException e) {
      throw new InvalidField(
          field, "must be an RFC 3339 time with an offset, such as 2027-03-01T10:00:00Z");
    }
  }

  private static boolean isVisibleAscii(char character) {
    return character > ' ' && character <= '~';
  }

  private static String pathSegment(String field, String value, int longest) {
    // HTTP clients resolve these two even when they are percent-encoded.
    that(
        !value.equals(".") && !value.equals(".."),
        field,
        "must not be . or .., which no URL reaches");
    return text(field, value, longest);
  }
}
