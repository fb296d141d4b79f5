package dev.holdfast.launcher.demo;

import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.client.RestClient;
import dev.holdfast.launcher.demo.Buyer.Habit;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.stack.Stack;
import dev.holdfast.launcher.terminal.ProgressBar;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Ten times more buyers than units. Who gets which is left to the race. */
final class Drop {
  static final int BUYERS = 5_000;
  static final int AT_ONCE = 100;

  /**
   * The last buyers come when every unpaid hold has ended, and all of them would pay. There are as
   * many as there are units, so the drop sells out however the race went.
   */
  private static final int RUSH = BUYERS - Sale.UNITS;

  /** Of the buyers up to this one, a third try to claim a coupon and a third know the code. */
  private static final int INSIDERS = 900;

  /** Generous, for a laptop that is busy with other things. */
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Stack stack;
  private final RestClient paymentProvider;
  private final Tally tally = new Tally();

  private Drop(Stack stack) {
    this.stack = stack;
    this.paymentProvider = caller("payment-provider", "payments").orders();
  }

  static DropReport run(Stack stack, PrintWriter progress)
      throws IOException, InterruptedException {
    var drop = new Drop(stack);
    var admin = drop.caller("shop", "admin");
    try (var bar = ProgressBar.start(progress, "Stocking the shop", BUYERS)) {
      Sale.setUp(admin);
      drop.sell(bar);
    }
    return new DropReport(drop.tally, Sale.books(admin));
  }

  private void sell(ProgressBar bar) throws IOException, InterruptedException {
    var buyers = IntStream.range(0, BUYERS).mapToObj(this::buyer).toList();
    var members = new ArrayList<Buyer>();
    for (int n = 0; n < INSIDERS; n += 3) {
      members.add(buyers.get(n));
      buyers.get(n + 1).learnPublicCode();
    }
    bar.relabel("Members claim coupons");
    Concurrently.forEach(members, AT_ONCE, Buyer::claimCoupon);
    bar.relabel("Buyers order, pay and cancel");
    letShop(buyers.subList(0, RUSH), bar);
    bar.relabel("Unpaid holds expire");
    Concurrently.forEach(buyers, AT_ONCE, Buyer::awaitExpiry);
    bar.relabel("The last buyers arrive");
    letShop(buyers.subList(RUSH, BUYERS), bar);
  }

  private void letShop(List<Buyer> buyers, ProgressBar bar)
      throws IOException, InterruptedException {
    Concurrently.forEach(
        buyers,
        AT_ONCE,
        buyer -> {
          buyer.shop(paymentProvider);
          bar.step();
        });
  }

  private Buyer buyer(int number) {
    return new Buyer(caller("buyer-" + number), habitOf(number), tally);
  }

  /** By sevens, so that each habit meets each kind of coupon, which go by threes. */
  private static Habit habitOf(int number) {
    if (number >= RUSH) return Habit.PAYS;
    return switch (number % 7) {
      case 0 -> Habit.CANCELS;
      case 1 -> Habit.WALKS_AWAY;
      default -> Habit.PAYS;
    };
  }

  private Clients caller(String subject, String... scopes) {
    return Clients.of(stack::url, stack.tokens().issue(subject, scopes))
        .map(client -> client.withPatience(PATIENCE));
  }
}
