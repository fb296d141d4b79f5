package dev.holdfast.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.holdfast.platform.admission.Admission;
import dev.holdfast.probe.Probe;
import java.util.ArrayList;
import org.apache.coyote.AbstractProtocol;
import org.junit.jupiter.api.Test;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;

class FrontDoorTest {
  @Test
  void aFullServiceAnswersBusyButStillAnswersItsProbesAndScrapes() {
    var admission = Probe.bean(Admission.class);
    var customer = Probe.as("ada", "");
    var tickets = new ArrayList<Admission.Ticket>();
    try {
      while (catchThrowable(() -> tickets.add(admission.admit())) == null) Thread.onSpinWait();

      assertThat(customer.post("/echo", "{}").expect(503, "BUSY").header("Retry-After"))
          .isEqualTo("1");
      Probe.anonymous().get("/actuator/health/liveness").expect(200);
      Probe.as("prometheus", "monitor").get("/actuator/prometheus").expect(200);
    } finally {
      tickets.forEach(Admission.Ticket::close);
    }

    customer.post("/echo", "{}").expect(200);
  }

  /** Spring Boot has a setting of its own for this, which is applied later. */
  @Test
  void theHeapSetsTheNumberOfConnections() {
    var server = (TomcatWebServer) ((WebServerApplicationContext) Probe.CONTEXT).getWebServer();
    var protocol = (AbstractProtocol<?>) server.getTomcat().getConnector().getProtocolHandler();

    assertThat((long) protocol.getMaxConnections())
        .isEqualTo(Runtime.getRuntime().maxMemory() / (80 * 1024));
  }
}
