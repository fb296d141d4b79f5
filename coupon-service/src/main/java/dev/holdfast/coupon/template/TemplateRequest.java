package dev.holdfast.coupon.template;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.Limits;
import dev.holdfast.coupon.terms.Terms;
import dev.holdfast.platform.apidocs.Default;
import dev.holdfast.platform.input.Check;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A template, with either {@code percentOff} or {@code amountOff}.
 *
 * @param code required, but a replacement may leave it out
 * @param percentOff above 0 and at most 100, with up to two decimals
 * @param currency required with any amount
 * @param skus a line is eligible if this list or {@code brands} names it, or if there is no list
 */
record TemplateRequest(
    @Nullable String code,
    @Nullable BigDecimal percentOff,
    @Nullable Long amountOff,
    @Nullable String currency,
    @Nullable Long maxDiscount,
    @Nullable Long minOrderAmount,
    @Nullable Instant startsAt,
    @Nullable Instant expiresAt,
    @Nullable Long totalLimit,
    @Default("1") Long perCustomerLimit,
    @Nullable List<String> skus,
    @Nullable List<String> brands) {

  private static final int LONGEST_LIST = 1000;
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  TemplateRequest {
    if (code != null) code = Check.couponCode("code", code);
    Check.that(percentOff != null || amountOff != null, "percentOff", "or amountOff is required");
    Check.that(percentOff == null || amountOff == null, "amountOff", "must not go with percentOff");
    if (percentOff != null) percentOff = percentage(percentOff);
    if (amountOff != null) Check.range("amountOff", amountOff, 1, Limits.AMOUNT);
    if (maxDiscount != null) Check.range("maxDiscount", maxDiscount, 1, Limits.AMOUNT);
    if (minOrderAmount != null) Check.range("minOrderAmount", minOrderAmount, 0, Limits.AMOUNT);
    if (currency != null) Check.currency("currency", currency);
    Check.that(
        currency != null || (amountOff == null && maxDiscount == null && minOrderAmount == null),
        "currency",
        "is required with amountOff, maxDiscount or minOrderAmount");
    Check.that(
        startsAt == null || expiresAt == null || expiresAt.isAfter(startsAt),
        "expiresAt",
        "must be after startsAt");
    if (totalLimit != null) Check.range("totalLimit", totalLimit, 1, Limits.AMOUNT);
    perCustomerLimit =
        Check.range("perCustomerLimit", requireNonNullElse(perCustomerLimit, 1L), 1, Limits.AMOUNT);
    if (skus != null) skus = names("skus", skus, Check::sku);
    if (brands != null) brands = names("brands", brands, Check::brand);
  }

  Terms terms() {
    return new Terms(
        percentOff,
        amountOff,
        currency,
        maxDiscount,
        minOrderAmount,
        startsAt,
        expiresAt,
        distinct(skus),
        distinct(brands));
  }

  /** In its shortest plain spelling: 12.5 for 12.50, and 10 for 1E+1. */
  private static BigDecimal percentage(BigDecimal percent) {
    Check.that(
        percent.signum() > 0 && percent.compareTo(HUNDRED) <= 0,
        "percentOff",
        "must be above 0 and at most 100");
    var shortest = percent.stripTrailingZeros();
    Check.that(shortest.scale() <= 2, "percentOff", "must have at most two decimals");
    return shortest.setScale(Math.max(0, shortest.scale()));
  }

  /** An empty list is refused: it could mean every product as well as none. */
  private static List<String> names(String field, List<String> list, BinaryOperator<String> check) {
    Check.list(field, list, 1, LONGEST_LIST);
    return IntStream.range(0, list.size())
        .mapToObj(i -> check.apply(field + "[" + i + "]", list.get(i)))
        .toList();
  }

  private static @Nullable Set<String> distinct(@Nullable List<String> names) {
    return names == null ? null : new LinkedHashSet<>(names);
  }
}
