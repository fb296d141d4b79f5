package dev.holdfast.platform.tracing;

import static dev.holdfast.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.platform.Ids;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import dev.holdfast.testing.TopicLog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With export off, as it is by default. */
class PropagationTest {
  private static final String PARENT = parent(1);

  private final Client caller = Probe.as("ada", "");
  @AutoClose private final TopicLog topics = new TopicLog("holdfast.coupons", "holdfast.inventory");

  @Test
  void aCallersTraceReachesEveryEventUnchanged() {
    var order = rally(caller.header("traceparent", PARENT).header("tracestate", "shop=1,psp=a"));

    assertThat(traceHeadersOf(order))
        .containsOnly(
            Map.of(
                "traceparent",
                PARENT,
                "ce_traceparent",
                PARENT,
                "tracestate",
                "shop=1,psp=a",
                "ce_tracestate",
                "shop=1,psp=a"));
  }

  @Test
  void ordersThatShareABatchKeepTheirOwnTracesOrNone() {
    var orders =
        Crowd.of(40, n -> rally(n % 2 == 0 ? caller : caller.header("traceparent", parent(n))));

    for (int n = 0; n < orders.size(); n++) {
      assertThat(traceHeadersOf(orders.get(n)))
          .containsOnly(n % 2 == 0 ? Map.of() : only(parent(n)));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nonsense",
        "00-00000000000000000000000000000000-00f067aa0ba902b7-01",
        "00-0000000000000000000000000000000g-00f067aa0ba902b7-01",
        "00-00000000000000000000000000000001-00f067aa0ba902b7-01\tmore"
      })
  void aMalformedParentIsIgnored(String parent) {
    assertThat(traceHeadersOf(rally(caller.header("traceparent", parent)))).containsOnly(Map.of());
  }

  @Test
  void aStateThatIsMalformedOrTooLongIsDroppedAndTheParentKept() {
    var tooLong =
        IntStream.range(0, 20).mapToObj(n -> "k" + n + "=" + "v".repeat(200)).collect(joining(","));

    for (var state : List.of("shop=a\tb", tooLong)) {
      var order = rally(caller.header("traceparent", PARENT).header("tracestate", state));
      assertThat(traceHeadersOf(order)).containsOnly(only(PARENT));
    }
  }

  private static String parent(int trace) {
    return "00-%032x-00f067aa0ba902b7-01".formatted(trace);
  }

  private static Map<String, String> only(String parent) {
    return Map.of("traceparent", parent, "ce_traceparent", parent);
  }

  private static UUID rally(Client client) {
    var order = Ids.next();
    client.post("/orders/" + order + "/rally").expect(200);
    return order;
  }

  /** Of the request's event, and of the answer to that. */
  private List<Map<String, String>> traceHeadersOf(UUID order) {
    return eventually().until(() -> topics.about(order), events -> events.size() >= 2).stream()
        .<Map<String, String>>map(
            event -> {
              var headers = new HashMap<>(event.headers());
              headers.keySet().removeIf(name -> !name.contains("trace"));
              return headers;
            })
        .toList();
  }
}
