package dev.holdfast.system.contracts;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.example.holdfast.coupon.api.CouponsApi;
import com.example.holdfast.coupon.model.TemplateRequest;
import com.example.holdfast.inventory.api.ProductsApi;
import com.example.holdfast.inventory.model.CountRequest;
import com.example.holdfast.inventory.model.Product;
import com.example.holdfast.inventory.model.ProductDetailsPatch;
import com.example.holdfast.inventory.model.ProductDetailsRequest;
import com.example.holdfast.order.ApiClient;
import com.example.holdfast.order.ApiException;
import com.example.holdfast.order.api.OrdersApi;
import com.example.holdfast.order.model.CancelRequest;
import com.example.holdfast.order.model.ConfirmRequest;
import com.example.holdfast.order.model.OrderStatus;
import com.example.holdfast.order.model.PlaceRequest;
import com.example.holdfast.order.model.Problem;
import com.example.holdfast.order.model.Refund;
import com.example.holdfast.order.model.RequestedLine;
import io.cloudevents.CloudEvent;
import io.cloudevents.SpecVersion;
import java.math.BigDecimal;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Uses only what an outsider has: OpenAPI Generator's clients, and the CloudEvents SDK. */
class GeneratedClientTest {
  private static final String PATIENT = "wait=30";

  private final String sku = unique("TEE/RED L");
  private final OrdersApi orders = new OrdersApi(orderClient());
  private final ProductsApi products = new ProductsApi(inventoryClient());
  private final CouponsApi coupons = new CouponsApi(couponClient());

  @Test
  void placesPaysAndCancelsAnOrderAndReadsItsEvents() throws Exception {
    products.putProduct(sku, new ProductDetailsRequest().name("Tee").price(900L).currency("EUR"));
    products.patchProduct(sku, new ProductDetailsPatch().price(1000L));
    products.countStock(sku, new CountRequest().onHand(2L));
    var code = unique("TEN");
    coupons.createTemplate(new TemplateRequest().code(code).percentOff(BigDecimal.TEN));
    var coupon = coupons.claimCoupon(code, null, null);
    var basket = new PlaceRequest().addLinesItem(new RequestedLine().sku(sku).quantity(2));

    try (var consumer = Consumers.ofNewOrders(unique("reader"))) {
      var order = orders.placeOrder(unique("key"), basket.couponId(coupon.getId()), PATIENT);
      assertThat(order.getTotal()).isEqualTo(1800);
      assertThat(available()).containsExactly(0L);
      assertThat(refusalOf(basket.couponId(null)).getCode()).isEqualTo("INSUFFICIENT_STOCK");

      var payment = new ConfirmRequest().paymentReference("pay-1").amount(1800L).currency("EUR");
      assertThat(orders.confirmOrder(order.getId(), payment).getStatus())
          .isEqualTo(OrderStatus.CONFIRMED);

      var cancelled = orders.cancelOrder(order.getId(), PATIENT, new CancelRequest().refund(true));
      assertThat(cancelled.getStatus()).isEqualTo(OrderStatus.CANCELLED);
      assertThat(cancelled.getRefunds()).map(Refund::getAmount).containsExactly(1800L);
      assertThat(available()).containsExactly(2L);

      assertEventsTellTheSame(eventsOf(order.getId(), consumer));
    }
  }

  private static void assertEventsTellTheSame(List<CloudEvent> events) {
    assertThat(events)
        .map(CloudEvent::getType)
        .containsExactly(
            "holdfast.order.placed.v1",
            "holdfast.order.reserved.v1",
            "holdfast.order.confirmed.v1",
            "holdfast.order.cancelled.v1",
            "holdfast.order.refund-due.v1");
    var last = events.getLast();
    assertThat(last.getSpecVersion()).isEqualTo(SpecVersion.V1);
    assertThat(last.getSource()).hasToString("/holdfast/order-service");
    assertThat(last.getDataContentType()).isEqualTo("application/json");
    assertThat(last.getTime()).isAfterOrEqualTo(events.getFirst().getTime());
    var data = JsonMapper.shared().readTree(last.getData().toBytes());
    assertThat(data.at("/refund/amount").longValue()).isEqualTo(1800);
  }

  private static List<CloudEvent> eventsOf(UUID id, KafkaConsumer<String, CloudEvent> consumer) {
    var events = new ArrayList<CloudEvent>();
    eventually()
        .until(
            () -> {
              for (var record : consumer.poll(Duration.ofMillis(100))) {
                if (record.key().equals(id.toString())) events.add(record.value());
              }
              return events.size() >= 5;
            });
    return events;
  }

  private List<Long> available() throws Exception {
    return products.listProducts(sku, null, null, null).getItems().stream()
        .map(Product::getAvailable)
        .toList();
  }

  private Problem refusalOf(PlaceRequest basket) {
    var refused =
        catchThrowableOfType(
            ApiException.class, () -> orders.placeOrder(unique("key"), basket, PATIENT));
    return orderClient().getObjectMapper().readValue(refused.getResponseBody(), Problem.class);
  }

  private static ApiClient orderClient() {
    var client = new ApiClient().setRequestInterceptor(GeneratedClientTest::signIn);
    client.updateBaseUri(STACK.orderUrl().toString());
    return client;
  }

  private static com.example.holdfast.inventory.ApiClient inventoryClient() {
    var client =
        new com.example.holdfast.inventory.ApiClient()
            .setRequestInterceptor(GeneratedClientTest::signIn);
    client.updateBaseUri(STACK.inventoryUrl().toString());
    return client;
  }

  private static com.example.holdfast.coupon.ApiClient couponClient() {
    var client =
        new com.example.holdfast.coupon.ApiClient()
            .setRequestInterceptor(GeneratedClientTest::signIn);
    client.updateBaseUri(STACK.couponUrl().toString());
    return client;
  }

  private static void signIn(HttpRequest.Builder request) {
    request.header("Authorization", "Bearer " + STACK.token("ada", "admin"));
  }
}
