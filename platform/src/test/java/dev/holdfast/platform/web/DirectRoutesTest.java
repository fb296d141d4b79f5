package dev.holdfast.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Client;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The short way and Spring MVC's give the same answers. */
class DirectRoutesTest {
  private static final String ID = "0194a1b2-0000-7000-8000-000000000001";
  private static final String ROUTE = "/direct/" + ID + "/lines";
  private static final String LINE = "{\"sku\": \"A\", \"quantity\": 1}";

  private final Client warehouse = Probe.as("depot", "warehouse");

  @Test
  void onlyAnOrdinaryRequestTakesTheShortWay() {
    assertThat(warehouse.post(ROUTE, LINE).expect(201).header("Way")).isEqualTo("direct");
    assertThat(unusual(warehouse).post(ROUTE, LINE).expect(201).header("Way")).isEqualTo("mvc");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        LINE,
        "",
        " ",
        "null",
        "[]",
        "{",
        "{\"sku\": \"A\", \"quantity\": 10}",
        "{\"typo\": 1}"
      })
  void anyBodyGetsOneAnswer(String body) {
    assertSameAnswer(warehouse.key("k"), ROUTE, body);
    assertSameAnswer(warehouse, "/echo", body);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/direct//lines",
        "/direct/lines",
        "/direct/1-1-1-1-1/lines",
        "/direct/x/lines",
        ROUTE + "/",
        ROUTE + "?a=1",
        "/direct/" + ID + ";a/lines"
      })
  void anyPathGetsOneAnswer(String path) {
    assertSameAnswer(warehouse, path, LINE);
  }

  @Test
  void anyCallerGetsOneAnswer() {
    assertThat(assertSameAnswer(Probe.as("ada", ""), ROUTE, "{")).isEqualTo(403);
    assertThat(assertSameAnswer(Probe.anonymous(), ROUTE, "{")).isEqualTo(401);
  }

  @Test
  void aBodyThatTricklesInOrStallsIsCutOff() throws IOException {
    try (var trickling = beginBody();
        var stalled = beginBody()) {
      trickling.setSoTimeout(700);

      assertThat(trickleUntilAnswered(trickling)).isEqualTo("HTTP/1.1 408");
      assertThat(new String(stalled.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 408")
          .contains("REQUEST_TIMEOUT");
    }
  }

  private Socket beginBody() throws IOException {
    var socket = new Socket(warehouse.base().getHost(), warehouse.base().getPort());
    var head =
        "POST /echo HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 100\r\nAuthorization: "
            + warehouse.headers().get("Authorization")
            + "\r\n\r\n";
    socket.getOutputStream().write(head.getBytes(UTF_8));
    return socket;
  }

  private static String trickleUntilAnswered(Socket socket) throws IOException {
    while (true) {
      try {
        return new String(socket.getInputStream().readNBytes(12), UTF_8);
      } catch (SocketTimeoutException noAnswerYet) {
        socket.getOutputStream().write(' ');
      }
    }
  }

  private static int assertSameAnswer(Client client, String path, String body) {
    var direct = client.post(path, body);
    var mvc = unusual(client).post(path, body);

    assertThat(List.of(direct.status(), direct.header("Content-Type"), direct.body()))
        .isEqualTo(List.of(mvc.status(), mvc.header("Content-Type"), mvc.body()));
    assertThat(direct.status()).isLessThan(500);
    return direct.status();
  }

  private static Client unusual(Client client) {
    return client.header("Accept", "application/json;q=0.9");
  }
}
