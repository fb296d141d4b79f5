package dev.holdfast.platform.audit;

import java.util.List;

/**
 * What must be true of a service's own data. Each service declares one as a bean.
 *
 * @param countSql counts the things that the rules cover
 */
public record Audit(String countSql, List<Rule> rules) {
  /**
   * One thing that must be true.
   *
   * @param violationsSql selects a row for each violation, with the columns {@code subject} (the
   *     order, SKU or coupon) and {@code detail}
   */
  public record Rule(String code, String violationsSql) {}
}
