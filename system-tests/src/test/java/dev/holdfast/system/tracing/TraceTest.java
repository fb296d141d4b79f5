package dev.holdfast.system.tracing;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.patient;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Client;
import dev.holdfast.testing.Collector.Span;
import dev.holdfast.testing.TopicLog;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TraceTest {
  private static final String CALLER = "00f067aa0ba902b7";

  private final String trace = UUID.randomUUID().toString().replace("-", "");
  private final Client traced = patient(orders("ada")).header("traceparent", parent(CALLER));

  @Test
  void anOrderIsOneConnectedTraceAcrossTheThreeServices() {
    var code = coupon(Map.of("percentOff", 10));
    var basket = basket(product(1000, 1), 1, "couponCode", code);

    var order = traced.newKey().post("/orders", basket).expect(201);

    var spans =
        awaitTree(
            """
            order-service POST /orders
              order-service commit order-placements
                inventory-service process holdfast.order.placed.v1
                  coupon-service process holdfast.stock.reserved.v1
                    order-service process holdfast.coupon.redeemed.v1
            """);
    assertThat(spans)
        .filteredOn(span -> !span.name().startsWith("commit"))
        .map(span -> span.attributes().get("holdfast.order.id"))
        .containsOnly(order.text("/id"));
    assertThat(spans.toString()).doesNotContain(code, "Bearer");
  }

  @Test
  void aCancelFansOutAndComesBack() {
    var code = coupon(Map.of("percentOff", 10));
    var order = place("ada", basket(product(1000, 1), 1, "couponCode", code)).expect(201);

    traced.post(pathOf(order) + "/cancel").expect(200);

    awaitTree(
        """
        order-service POST /orders/{id}/cancel
          order-service commit order-changes
            coupon-service process holdfast.order.cancelled.v1
              order-service process holdfast.coupon.released.v1
            inventory-service process holdfast.order.cancelled.v1
              order-service process holdfast.stock.released.v1
        """);
  }

  @Test
  void eachStepIsLinkedToItsBatchAndEachEventNamesItsStep() {
    var basket = basket(product(1000, 1), 1);
    try (var topic = new TopicLog("holdfast.orders")) {
      var order = traced.newKey().post("/orders", basket).expect(201);

      var steps =
          eventually()
              .until(
                  () -> spans().stream().filter(span -> !span.links().isEmpty()).toList(),
                  all -> all.size() == 3);
      for (var step : steps) {
        var batch =
            eventually()
                .until(
                    () -> STACK.collector().spans(span -> step.links().contains(span.id())),
                    all -> !all.isEmpty())
                .getFirst();
        assertThat(batch.name()).startsWith("batch ");
        assertThat(batch.traceId()).isNotEqualTo(trace);
        assertThat(batch.links()).contains(step.id());
        assertThat(batch.attributes()).containsKey("holdfast.batch.size");
      }
      var events = eventually().until(() -> topic.about(order.text("/id")), all -> all.size() >= 2);
      assertThat(events)
          .map(event -> event.headers().get("ce_traceparent"))
          .containsExactlyInAnyOrderElementsOf(
              steps.stream()
                  .filter(step -> step.service().equals("order-service"))
                  .map(step -> parent(step.id()))
                  .toList());
    }
  }

  /** Another thread takes such an order on from the check. */
  @Test
  void theTraceSurvivesTheSoldOutCheck() {
    var sku = product(1000, 1);
    place("bob", basket(sku, 2)).expect(409, "INSUFFICIENT_STOCK");

    traced.newKey().post("/orders", basket(sku, 1)).expect(201);

    awaitTree(
        """
        order-service POST /orders
          order-service commit order-placements
            inventory-service process holdfast.order.placed.v1
              order-service process holdfast.stock.reserved.v1
        """);
  }

  private String parent(String span) {
    return "00-" + trace + "-" + span + "-01";
  }

  private List<Span> spans() {
    return STACK.collector().spans(span -> span.traceId().equals(trace));
  }

  /** Every span of the trace must hang in this tree under the caller's. */
  private List<Span> awaitTree(String expected) {
    eventually().untilAsserted(() -> assertThat(draw(spans(), CALLER)).isEqualTo(expected));
    assertThat(spans()).hasSize((int) expected.lines().count());
    return spans();
  }

  private static String draw(List<Span> spans, String parent) {
    return spans.stream()
        .filter(span -> span.parentId().equals(parent))
        .map(span -> span.service() + " " + span.name() + "\n" + draw(spans, span.id()).indent(2))
        .sorted()
        .collect(Collectors.joining());
  }
}
