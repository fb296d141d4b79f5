package dev.holdfast.launcher.audit;

import static java.util.Objects.requireNonNull;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.terminal.ProgressBar;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** Has each service check its own data, then holds every order against the other two. */
public final class Auditor {
  /** Longer than the 20 s after which order-service repeats an event that got no answer. */
  public static final int DEFAULT_PATIENCE_SECONDS = 30;

  private static final Duration OWN_AUDIT_TIMEOUT = Duration.ofMinutes(5);

  // These two bound the memory, however much is wrong.
  private static final int SUSPECTS_AT_ONCE = 1000;
  private static final int ENOUGH_FINDINGS = 1000;

  record OwnAudit(boolean ok, long checked, List<Violation> violations) {
    OwnAudit {
      if (ok != violations.isEmpty()) throw new IllegalArgumentException("contradicts itself");
    }
  }

  private final Clients clients;
  private final PrintWriter progress;
  private final Findings findings = new Findings();
  private final SecondLook secondLook;

  private Auditor(Clients clients, Duration patience, PrintWriter progress) {
    this.clients = clients;
    this.progress = progress;
    this.secondLook = new SecondLook(clients, patience, findings);
  }

  /**
   * Safe under traffic. A service that fails is a gap in the findings, not an exception.
   *
   * @param clients with the scope {@code monitor}
   * @param patience how long an order may take to settle
   */
  public static Findings audit(Clients clients, Duration patience, PrintWriter progress)
      throws IOException, InterruptedException {
    var auditor = new Auditor(clients, patience, progress);
    long orders = auditor.askEachService();
    try {
      if (!auditor.findings.hasGaps()) auditor.compareOrders(orders);
    } catch (LaunchException e) {
      auditor.addGap(e);
    }
    return auditor.findings;
  }

  /** Returns the number of orders. */
  private long askEachService() throws IOException, InterruptedException {
    var services = List.of(Service.values());
    var orders = new AtomicLong();
    try (var bar = ProgressBar.start(progress, "Each service checks itself", services.size())) {
      Concurrently.forEach(
          services,
          services.size(),
          service -> {
            try {
              var client = clients.get(service).withTimeout(OWN_AUDIT_TIMEOUT);
              var own = client.get("/audit").expect(200).as(OwnAudit.class);
              findings.addViolations(own.violations());
              if (service == Service.ORDER) orders.set(own.checked());
            } catch (LaunchException e) {
              addGap(e);
            }
            bar.step();
          });
    }
    return orders.get();
  }

  private void compareOrders(long expected) throws IOException, InterruptedException {
    long orders = 0;
    var suspects = new ArrayList<UUID>();
    try (var bar = ProgressBar.start(progress, "Comparing orders", expected);
        var lists = new MergedLists(clients)) {
      for (var dossier = lists.next(); dossier != null; dossier = lists.next()) {
        if (dossier.order() != null) bar.moveTo(++orders);
        if (dossier.isSettled() && AgreementDecider.decide(dossier).isEmpty()) continue;
        suspects.add(dossier.orderId());
        if (suspects.size() == SUSPECTS_AT_ONCE) {
          secondLook.examine(suspects);
          suspects.clear();
          if (findings.size() >= ENOUGH_FINDINGS) return;
        }
      }
      bar.relabel("Waiting for orders to settle");
      secondLook.examine(suspects);
    }
    // No order is ever deleted, so the list has at least those that were counted before it was
    // read.
    if (orders < expected) {
      throw new LaunchException(
          "%s has %d orders, but listed %d.", clients.orders(), expected, orders);
    }
    findings.complete(orders);
  }

  private void addGap(LaunchException cause) {
    findings.addGap(requireNonNull(cause.getMessage()));
  }
}
