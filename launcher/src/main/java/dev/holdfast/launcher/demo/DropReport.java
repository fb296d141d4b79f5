package dev.holdfast.launcher.demo;

import static dev.holdfast.launcher.terminal.Text.number;

import dev.holdfast.launcher.demo.Tally.Told;
import java.io.PrintWriter;
import java.util.List;

/** What the buyers were told, held against the services' own figures. */
record DropReport(Tally tally, Sale.Books books) {
  private record Figure(String name, long expected, long actual) {}

  /** A sentence for each figure that is not what it must be. */
  List<String> discrepancies() {
    long paid = tally.of(Told.PAID);
    long held = tally.of(Told.HELD);
    long claimed = tally.of(Told.COUPON_CLAIMED);
    long byCode = tally.of(Told.PAID_WITH_CODE);
    return List.of(
            new Figure("Buyers who got an answer", Drop.BUYERS, held + tally.of(Told.SOLD_OUT)),
            new Figure("Holds that were paid or given up", held, paid + freed()),
            new Figure("Units sold", Sale.UNITS, paid),
            new Figure("Paid orders in order-service", paid, books.paidOrders()),
            new Figure("Units on hand in inventory", Sale.UNITS, books.stock().onHand()),
            new Figure("Units reserved in inventory", paid, books.stock().reserved()),
            new Figure("Units available in inventory", 0, books.stock().available()),
            new Figure("Coupons handed out", Sale.MEMBERS_COUPONS, claimed),
            new Figure("Coupons claimed in coupon-service", claimed, books.membersClaimed()),
            new Figure("Codes claimed in coupon-service", byCode, books.codesClaimed()),
            new Figure("Codes used past the limit", 0, Math.max(0, byCode - Sale.PUBLIC_CODES)))
        .stream()
        .filter(figure -> figure.expected() != figure.actual())
        .map(wrong -> "%s: %d, not %d.".formatted(wrong.name(), wrong.actual(), wrong.expected()))
        .toList();
  }

  void print(PrintWriter out) {
    row(out, Told.SOLD_OUT, "buyers were told that it is sold out");
    row(out, Told.HELD, "got a hold, of whom");
    row(out, Told.CANCELLED, "  cancelled");
    row(out, Told.EXPIRED, "  let it expire");
    row(out, Told.PAID, "  paid");
    out.println();
    row(
        out,
        Told.COUPON_CLAIMED,
        "coupons were claimed beforehand (limit %d): %d came too late, %d paid with one"
            .formatted(
                Sale.MEMBERS_COUPONS,
                tally.of(Told.CLAIM_TOO_LATE),
                tally.of(Told.PAID_WITH_COUPON)));
    row(
        out,
        Told.PAID_WITH_CODE,
        "paid with a code (limit %d): %d found it used up, and ordered without"
            .formatted(Sale.PUBLIC_CODES, tally.of(Told.CODE_TOO_LATE)));
    out.println();
    var discrepancies = discrepancies();
    if (discrepancies.isEmpty()) {
      out.printf(
          "Sold exactly %d of %d. All %d holds that were given up went back on sale.%n",
          tally.of(Told.PAID), Sale.UNITS, freed());
      out.printf(
          "Inventory agrees: %d reserved for shipping, %d available.%n",
          books.stock().reserved(), books.stock().available());
    } else {
      out.println("The figures do not add up.");
      discrepancies.forEach(out::println);
    }
  }

  private long freed() {
    return tally.of(Told.CANCELLED) + tally.of(Told.EXPIRED);
  }

  private void row(PrintWriter out, Told answer, String meaning) {
    out.printf("%7s %s%n", number(tally.of(answer)), meaning);
  }
}
