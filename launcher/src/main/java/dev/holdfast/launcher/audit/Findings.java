package dev.holdfast.launcher.audit;

import static dev.holdfast.launcher.terminal.Text.count;
import static dev.holdfast.launcher.terminal.Text.printable;
import static java.util.Comparator.comparing;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** What an audit found, and the gaps in what it could check. Threads may add to it at once. */
public final class Findings {
  public static final int CLEAN = 0;
  public static final int VIOLATED = 1;
  public static final int COULD_NOT_CHECK = 2;

  private static final int GAPS_SHOWN = 10;

  private final List<Violation> violations = new ArrayList<>();
  private final List<String> gaps = new ArrayList<>();
  private long orders;
  private boolean complete;

  Findings() {}

  /** A violation is certain whatever else went unchecked, so it outranks a gap. */
  public synchronized int exitCode() {
    if (!violations.isEmpty()) return VIOLATED;
    return complete && gaps.isEmpty() ? CLEAN : COULD_NOT_CHECK;
  }

  /** The last line on {@code out} is the verdict. The reasons for gaps go to {@code err}. */
  public synchronized void print(PrintWriter out, PrintWriter err) {
    violations.sort(comparing(Violation::subject).thenComparing(Violation::rule));
    for (var found : violations) {
      out.println(printable(found.rule() + " " + found.subject() + ": " + found.detail()));
    }
    gaps.stream().limit(GAPS_SHOWN).forEach(gap -> err.println(printable(gap)));
    if (gaps.size() > GAPS_SHOWN) err.printf("And %d more.%n", gaps.size() - GAPS_SHOWN);
    out.println(verdict());
  }

  synchronized void addViolations(List<Violation> found) {
    violations.addAll(found);
  }

  synchronized void addGap(String reason) {
    gaps.add(reason);
  }

  synchronized boolean hasGaps() {
    return !gaps.isEmpty();
  }

  synchronized int size() {
    return violations.size() + gaps.size();
  }

  /** Notes that the lists were read to their ends. */
  synchronized void complete(long ordersRead) {
    orders = ordersRead;
    complete = true;
  }

  private String verdict() {
    return switch (exitCode()) {
      case CLEAN ->
          "Audit clean: stock, coupons and payments add up across %s."
              .formatted(count(orders, "order"));
      case VIOLATED ->
          "Audit failed: %s%s."
              .formatted(
                  count(violations.size(), "violation"),
                  complete && gaps.isEmpty() ? "" : ", and not everything was checked");
      default -> "Audit incomplete: it could not check everything.";
    };
  }
}
