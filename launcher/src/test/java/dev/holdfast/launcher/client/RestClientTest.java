package dev.holdfast.launcher.client;

import static dev.holdfast.launcher.ScriptedServer.answer;
import static dev.holdfast.launcher.ScriptedServer.ok;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.holdfast.launcher.ScriptedServer;
import dev.holdfast.launcher.service.Service;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RestClientTest {
  @AutoClose private final ScriptedServer server = new ScriptedServer();
  private final RestClient client = RestClient.of(Service.ORDER, server.url(), "token");
  private final List<String> requests = new CopyOnWriteArrayList<>();

  @Test
  void itRepeatsTheSameKeyAndBodyUntilThereIsADecision() throws InterruptedException {
    server.on(
        "/orders",
        noted(answer(503, "{}")),
        noted(HttpExchange::close),
        noted(answer(202, "{}")),
        noted(answer(201, "{}")));

    assertThat(client.withNewKey().post("/orders", Map.of("n", 1)).status()).isEqualTo(201);
    assertThat(requests).hasSize(4).containsOnly(requests.getFirst());
    assertThat(requests.getFirst()).matches("[0-9a-f-]{36} \\{\"n\":1}");
  }

  @Test
  void aWriteWithoutAKeyIsNotRepeatedWhenItMayHaveArrived() {
    server.on("/claims", noted(HttpExchange::close));

    assertThatThrownBy(() -> client.post("/claims"))
        .hasMessageContaining("broke before its answer");
    assertThat(requests).hasSize(1);
  }

  @Test
  void withoutPatienceTheFirstAnswerStands() throws InterruptedException {
    server.on("/orders", answer(503, "{\"code\": \"BUSY\"}"), ok("{}"));

    assertThat(client.withPatience(Duration.ZERO).post("/orders").is("BUSY")).isTrue();
  }

  @Test
  void anAnswerThatStopsHalfWayTimesOut() {
    server.on(
        "/orders",
        exchange -> {
          exchange.sendResponseHeaders(200, 2);
          exchange.getResponseBody().write('{');
          exchange.getResponseBody().flush();
        });

    assertThatThrownBy(() -> client.withTimeout(Duration.ofSeconds(1)).get("/orders"))
        .hasMessage("order-service at %s did not answer within 1 s.", server.url());
  }

  @Test
  void onlyTheCursorEndsAList() throws InterruptedException {
    server.on(
        "/list",
        ok("{\"items\": [1], \"nextCursor\": \"a\"}"),
        ok("{\"items\": [], \"nextCursor\": \"b\"}"),
        ok("{\"items\": [2], \"nextCursor\": null}"));

    try (var list = new Listing<>(client, "/list", Integer.class)) {
      assertThat(list.next()).isEqualTo(1);
      assertThat(list.next()).isEqualTo(2);
      assertThat(list.next()).isNull();
    }
  }

  private HttpHandler noted(HttpHandler answer) {
    return exchange -> {
      var body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      requests.add(exchange.getRequestHeaders().getFirst("Idempotency-Key") + " " + body);
      answer.handle(exchange);
    };
  }
}
