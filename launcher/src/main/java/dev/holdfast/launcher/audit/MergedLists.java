package dev.holdfast.launcher.audit;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.client.Listing;
import java.util.Comparator;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the lists of orders, reservations and redemptions, which all run from the newest id. */
final class MergedLists implements AutoCloseable {
  /** PostgreSQL's order. {@link UUID#compareTo} takes the halves for signed numbers. */
  private static final Comparator<UUID> OLDEST_FIRST =
      Comparator.comparing(UUID::getMostSignificantBits, Long::compareUnsigned)
          .thenComparing(UUID::getLeastSignificantBits, Long::compareUnsigned);

  private record Side<T>(Listing<T> list, Function<T, UUID> idOf) {
    /** The newer of this side's next id and the other. */
    @Nullable UUID newest(@Nullable UUID other) throws InterruptedException {
      var item = list.peek();
      if (item == null) return other;
      var id = idOf.apply(item);
      return other == null || OLDEST_FIRST.compare(id, other) > 0 ? id : other;
    }

    @Nullable T take(UUID id) throws InterruptedException {
      var item = list.peek();
      return item != null && idOf.apply(item).equals(id) ? list.next() : null;
    }
  }

  private final Side<Order> orders;
  private final Side<Reservation> reservations;
  private final Side<Redemption> redemptions;
  private @Nullable UUID previous;

  MergedLists(Clients clients) {
    orders = new Side<>(new Listing<>(clients.orders(), "/orders", Order.class), Order::id);
    reservations =
        new Side<>(
            new Listing<>(clients.inventory(), "/reservations", Reservation.class),
            Reservation::orderId);
    redemptions =
        new Side<>(
            new Listing<>(clients.coupons(), "/redemptions", Redemption.class),
            Redemption::orderId);
  }

  /** Null at the end. Its three parts were read at different times. */
  @Nullable Dossier next() throws InterruptedException {
    var id = orders.newest(reservations.newest(redemptions.newest(null)));
    if (id == null) return null;
    if (previous != null && OLDEST_FIRST.compare(id, previous) >= 0) {
      throw new LaunchException("A list repeats %s, or is not sorted newest first.", id);
    }
    previous = id;
    return new Dossier(id, orders.take(id), reservations.take(id), redemptions.take(id));
  }

  @Override
  public void close() {
    orders.list().close();
    reservations.list().close();
    redemptions.list().close();
  }
}
