package dev.holdfast.platform.tracing;

import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.platform.Ids;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Collector;
import dev.holdfast.testing.Collector.Span;
import dev.holdfast.testing.TestServers;
import io.opentelemetry.api.trace.TracerProvider;
import org.junit.jupiter.api.Test;

class ExportTest {
  @Test
  void thereIsNoExporterUnlessACollectorIsNamed() {
    assertThat(Probe.CONTEXT.getBeansOfType(TracerProvider.class)).isEmpty();
  }

  @Test
  void aRequestWithoutATraceStartsOneAndStoppingSendsWhatIsLeft() {
    var order = Ids.next();
    try (var collector = new Collector()) {
      try (var service =
          Probe.launch(
              TestServers.newDatabase("traced"),
              "--holdfast.topics.prefix=traced.",
              "--otel.exporter.otlp.endpoint=" + collector.url(),
              "--otel.bsp.schedule.delay=1h")) {
        var monitor = Probe.as(service, "ada", "monitor");
        monitor.post("/orders/" + order + "/bug").expect(500);
        monitor.get("/actuator/prometheus").expect(200);
        monitor.token("forged").post("/orders/" + order + "/bug").expect(401);
      }

      var spans = eventually().until(() -> collector.spans(span -> true), all -> !all.isEmpty());

      assertThat(spans).map(Span::name).containsExactly("POST /orders/{id}/bug");
      assertThat(spans.getFirst().parentId()).isEmpty();
      assertThat(spans.getFirst().failed()).isTrue();
      assertThat(spans.getFirst().attributes())
          .containsEntry("holdfast.order.id", order.toString())
          .containsEntry("http.response.status_code", "500");
    }
  }
}
