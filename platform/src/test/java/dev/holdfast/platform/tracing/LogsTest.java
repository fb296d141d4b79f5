package dev.holdfast.platform.tracing;

import static dev.holdfast.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import dev.holdfast.platform.Ids;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.TopicLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggerGroups;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.logging.logback.StructuredLogEncoder;
import tools.jackson.databind.json.JsonMapper;

class LogsTest {
  private static final String TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";
  private static final String PARENT = "00-" + TRACE + "-00f067aa0ba902b7-01";

  private final Client caller = Probe.as("ada", "").header("traceparent", PARENT);
  private final String order = Ids.next().toString();
  private final LoggerContext logs = (LoggerContext) LoggerFactory.getILoggerFactory();
  private final OutputStreamAppender<ILoggingEvent> appender = new OutputStreamAppender<>();
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();

  @BeforeEach
  void captureAsJson() {
    var encoder = new StructuredLogEncoder();
    encoder.setContext(logs);
    encoder.setFormat("ecs");
    encoder.start();
    appender.setContext(logs);
    appender.setEncoder(encoder);
    appender.setOutputStream(written);
    appender.start();
    logs.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
  }

  @AfterEach
  void stopCapturing() {
    logs.getLogger(Logger.ROOT_LOGGER_NAME).detachAppender(appender);
    logEventsAt(null);
  }

  @Test
  void aFailedRequestIsLoggedWithItsOrderAndTraceButNotItsToken() {
    caller.post("/orders/" + order + "/bug").expect(500);

    assertLogged("A request failed");
    assertThat(written.toString(UTF_8)).doesNotContain(signature());
  }

  @Test
  void soIsADeadLetter() {
    var headers = Map.of("ce_type", "holdfast.coupon.released.v1", "traceparent", PARENT);

    TopicLog.send(List.of(new TopicLog.Message("holdfast.coupons", order, headers, "no JSON")));

    assertLogged("as a dead letter");
  }

  @Test
  void soIsEachEventIfThatIsAskedFor() {
    logEventsAt(LogLevel.DEBUG);

    caller.post("/orders/" + order + "/rally").expect(200);

    assertLogged("Sending holdfast.stock.moved.v1");
  }

  @Test
  void aTokenInAMalformedHeaderIsNotLogged() throws IOException {
    var request =
        "GET /notes HTTP/1.1\r\nHost: probe\r\nAuthorization : %s\r\n\r\n"
            .formatted(caller.headers().get("Authorization"));

    try (var socket = new Socket(caller.base().getHost(), caller.base().getPort())) {
      socket.getOutputStream().write(request.getBytes(US_ASCII));
      assertThat(socket.getInputStream()).asString(US_ASCII).startsWith("HTTP/1.1 400");
    }

    assertThat(written.toString(UTF_8)).doesNotContain(signature());
  }

  private String signature() {
    var header = caller.headers().get("Authorization");
    return header.substring(header.lastIndexOf('.'));
  }

  private static void logEventsAt(LogLevel level) {
    Probe.bean(LoggerGroups.class)
        .get("events")
        .configureLogLevel(level, Probe.bean(LoggingSystem.class)::setLogLevel);
  }

  private void assertLogged(String message) {
    eventually()
        .untilAsserted(
            () ->
                assertThat(written.toString(UTF_8).lines().map(JsonMapper.shared()::readTree))
                    .anySatisfy(
                        line -> {
                          assertThat(line.path("message").asString()).contains(message);
                          assertThat(line.path("orderId").asString()).isEqualTo(order);
                          assertThat(line.path("traceId").asString()).isEqualTo(TRACE);
                        }));
  }
}
