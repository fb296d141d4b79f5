package dev.holdfast.launcher.audit;

import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.client.RestClient;
import dev.holdfast.launcher.process.Concurrently;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells a broken promise from an order that moved while the lists were read. A mismatch counts only
 * if the order was settled, at the same version, before and after the other two services were
 * asked.
 *
 * @param patience how long an order may take to settle
 */
record SecondLook(Clients clients, Duration patience, Findings findings) {
  private static final int AT_ONCE = 16;
  private static final Duration PAUSE = Duration.ofMillis(500);

  void examine(Collection<UUID> suspects) throws IOException, InterruptedException {
    var deadline = Instant.now().plus(patience);
    var open = ConcurrentHashMap.<UUID>newKeySet();
    open.addAll(suspects);
    while (true) {
      Concurrently.forEach(
          List.copyOf(open),
          AT_ONCE,
          id -> {
            var dossier = readAtRest(id);
            if (dossier.isEmpty()) return;
            findings.addViolations(AgreementDecider.decide(dossier.get()));
            open.remove(id);
          });
      if (open.isEmpty() || Instant.now().isAfter(deadline)) break;
      Thread.sleep(PAUSE);
    }
    for (var id : suspects) {
      if (open.contains(id)) {
        findings.addGap(
            "The order %s did not settle within %d s.".formatted(id, patience.toSeconds()));
      }
    }
  }

  private Optional<Dossier> readAtRest(UUID id) throws InterruptedException {
    var before = order(id);
    if (before != null && !before.settled()) return Optional.empty();
    var reservation =
        find(
            clients.inventory(), "/reservations/" + id, "RESERVATION_NOT_FOUND", Reservation.class);
    var redemption =
        find(clients.coupons(), "/redemptions/" + id, "REDEMPTION_NOT_FOUND", Redemption.class);
    // An order that equals the earlier one is settled too, and at the same version.
    return Objects.equals(before, order(id))
        ? Optional.of(new Dossier(id, before, reservation, redemption))
        : Optional.empty();
  }

  private @Nullable Order order(UUID id) throws InterruptedException {
    return find(clients.orders(), "/orders/" + id, "ORDER_NOT_FOUND", Order.class);
  }

  /** Only the service's own code means that there is none. A gateway's 404 proves nothing. */
  private static <T> @Nullable T find(RestClient client, String path, String absent, Class<T> type)
      throws InterruptedException {
    var reply = client.get(path);
    return reply.is(absent) ? null : reply.expect(200).as(type);
  }
}
