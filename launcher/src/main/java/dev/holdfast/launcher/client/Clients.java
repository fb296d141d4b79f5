package dev.holdfast.launcher.client;

import dev.holdfast.launcher.service.Service;
import java.net.URI;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One caller's clients for the three services. */
public record Clients(RestClient orders, RestClient inventory, RestClient coupons) {
  public static Clients of(Function<Service, URI> urls, String token) {
    Function<Service, RestClient> client = to -> RestClient.of(to, urls.apply(to), token);
    return new Clients(
        client.apply(Service.ORDER), client.apply(Service.INVENTORY), client.apply(Service.COUPON));
  }

  public RestClient get(Service service) {
    return switch (service) {
      case ORDER -> orders;
      case INVENTORY -> inventory;
      case COUPON -> coupons;
    };
  }

  /** Adjusts all three alike. */
  public Clients map(UnaryOperator<RestClient> change) {
    return new Clients(change.apply(orders), change.apply(inventory), change.apply(coupons));
  }
}
