package dev.holdfast.platform.web;

import static dev.holdfast.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Client;
import java.io.IOException;
import java.net.Socket;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConventionsTest {
  private final Client customer = Probe.as("ada", "");
  private final Client warehouse = Probe.as("depot", "openid warehouse");

  @Test
  void onlyHealthAndTheDocsNeedNoToken() {
    var anonymous = Probe.anonymous();
    for (var path :
        List.of(
            "/actuator/health",
            "/actuator/health/liveness",
            "/actuator/health/readiness",
            "/swagger-ui/index.html")) {
      anonymous.get(path).expect(200);
    }
    for (var path :
        List.of(
            "/notes",
            "/nowhere",
            "/actuator/prometheus",
            "/actuator/health/%2e%2e/prometheus",
            "/actuator/healthy")) {
      assertThat(anonymous.get(path).expect(401, "UNAUTHORIZED").header("WWW-Authenticate"))
          .isEqualTo("Bearer");
    }
  }

  @Test
  void aTokenNeedsTheSignatureASubjectAndAnEndInTheFuture() {
    long now = Instant.now().getEpochSecond();
    var claims =
        Base64.getUrlEncoder()
            .withoutPadding()
            .encodeToString(("{\"sub\":\"ada\",\"exp\":" + (now + 60) + "}").getBytes(UTF_8));
    var tokens =
        List.of(
            "nonsense",
            "eyJhbGciOiJub25lIn0." + claims + ".",
            Probe.token(
                "another secret that is long enough", Map.of("sub", "ada", "exp", now + 60)),
            Probe.token(Probe.SECRET, Map.of("sub", "ada")),
            Probe.token(Probe.SECRET, Map.of("exp", now + 60)),
            Probe.token(Probe.SECRET, Map.of("sub", "a\0da", "exp", now + 60)),
            Probe.token(Probe.SECRET, Map.of("sub", "ada", "exp", now - 2)),
            Probe.token(Probe.SECRET, Map.of("sub", "ada", "exp", now + 900, "nbf", now + 600)));

    tokens.forEach(
        token -> Probe.anonymous().token(token).post("/echo", "{}").expect(401, "UNAUTHORIZED"));
  }

  @Test
  void aRememberedTokenStillExpires() {
    var brief =
        Probe.anonymous()
            .token(
                Probe.token(
                    Probe.SECRET, Map.of("sub", "ada", "exp", Instant.now().getEpochSecond() + 3)));

    brief.post("/echo", "{}").expect(200);
    eventually().until(() -> brief.post("/echo", "{}").status() == 401);
  }

  @Test
  void scopesGuardRoutesAndMetrics() {
    customer.get("/skus/A").expect(403, "FORBIDDEN");
    Probe.as("ada", "ADMIN warehouses").get("/skus/A").expect(403, "FORBIDDEN");
    warehouse.get("/skus/A").expect(200);
    Probe.as("root", "admin").get("/skus/A").expect(200);

    customer.get("/actuator/prometheus").expect(403, "FORBIDDEN");
    customer.get("/actuator/%70rometheus").expect(403, "FORBIDDEN");
    customer.get("/dead-letters").expect(403, "FORBIDDEN");
    assertThat(Probe.as("grafana", "monitor").get("/actuator/prometheus").expect(200).body())
        .startsWith("# HELP");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"line": []}                                     | line
          {"lines": [{"sku": "A", "quantity": 1, "x": 1}]} | lines[0].x
          {"lines": [{"sku": "A", "quantity": 1.5}]}       | lines[0].quantity
          {"lines": [{"sku": "A", "quantity": 1.0}]}       | lines[0].quantity
          {"lines": [{"sku": "A", "quantity": "1"}]}       | lines[0].quantity
          {"lines": [{"sku": "A", "quantity": ""}]}        | lines[0].quantity
          {"lines": [{"sku": "A", "quantity": 4294967297}]} | lines[0].quantity
          {"lines": [{"sku": "A", "quantity": 0}]}         | lines[0].quantity
          {"lines": [{"sku": "A", "quantity": null}]}      | lines[0].quantity
          {"lines": [{"sku": 17, "quantity": 1}]}          | lines[0].sku
          {"lines": [{"sku": " ", "quantity": 1}]}         | lines[0].sku
          {"lines": [{"sku": "..", "quantity": 1}]}        | lines[0].sku
          {"lines": [{"sku": "A\\u0000", "quantity": 1}]}  | lines[0].sku
          {"lines": [{"sku": "A\\ud800", "quantity": 1}]}  | lines[0].sku
          {"lines": {"sku": "A"}}                          | lines
          {"at": "2027-03-01T10:00:00"}                    | at
          {"at": 1800000000}                               | at
          {"at": "+999999-03-01T10:00:00Z"}                | at
          {"id": "1-1-1-1-1"}                              | id
          {"flag": 1}                                      | flag
          {"flag": "true"}                                 | flag
          {"rate": "1.5"}                                  | rate
          {"flag": true, "flag": false}                    | body
          {} {}                                            | body
          {"flag": true                                    | body
          []                                               | body
          null                                             | body
          ``                                               | body
          """)
  void badJsonIsRefusedByTheNameOfItsField(String body, String field) {
    var answer = customer.post("/echo", body).expectInvalid(field);

    assertThat(answer.header("Content-Type")).isEqualTo("application/problem+json");
    assertThat(answer.text("/detail")).startsWith(field).doesNotContain("dev.holdfast", "java.");
  }

  @Test
  void goodJsonComesBackInItsOneSpelling() {
    var body =
        "{\"lines\": [{\"sku\": \"\\u00a0e\\u0301 \", \"quantity\": 1}], \"at\": \"2027-03-01T19:00:00+09:00\", \"id\": null}";

    var answer = customer.post("/echo", body).expect(200);

    assertThat(answer.text("/lines/0/sku")).isEqualTo("é");
    assertThat(answer.text("/at")).isEqualTo("2027-03-01T10:00:00Z");
  }

  @Test
  void aBodyPastItsLimitsIsRefused() {
    customer.post("/echo", "{" + " ".repeat((1 << 20) - 2) + "}").expect(200);
    customer.post("/echo", "{" + " ".repeat((1 << 20) - 1) + "}").expect(413, "CONTENT_TOO_LARGE");
    customer.post("/echo", "{\"x\":" + "[".repeat(100_000)).expect(400, "INVALID_REQUEST");
    customer
        .post("/echo", new byte[] {'{', '"', (byte) 0xff, '"', ':', '1', '}'})
        .expect(400, "INVALID_REQUEST");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0017",
        "TEE/RED L",
        "머그-01",
        "CAP/2+1 50%",
        "A;B",
        "A\\B",
        "a.json",
        "/../../..",
        "%2F",
        "?#"
      })
  void everySkuCanBeReachedByAPath(String sku) {
    assertThat(warehouse.get("/skus/" + Client.encode(sku)).expect(200).text("/sku"))
        .isEqualTo(sku);
  }

  @Test
  void pathsAndQueriesAreAsStrictAsBodies() {
    warehouse.get("/skus/A;B").expectInvalid("path");
    warehouse.get("/skus/A?At=2027-03-01T10:00:00Z").expectInvalid("At");
    warehouse.get("/skus/A?at=2027-03-01").expectInvalid("at");
    warehouse.get("/skus/A?at=%ff").expectInvalid("query");
    customer.get("/notes?text=a&text=b").expectInvalid("text");
    customer.get("/notes?text=%00").expectInvalid("text");
    customer.get("/notes?text=a&limit=1001").expectInvalid("limit");
    customer.get("/notes?text=a&limit=x").expectInvalid("limit");
    customer.get("/notes?text=a&cursor=x").expectInvalid("cursor");
    assertThat(warehouse.get("/skus/A?at=2027-03-01T11:00:00+01:00").text("/at"))
        .isEqualTo("2027-03-01T10:00:00Z");
  }

  @Test
  void whatHttpItselfRefusesIsAProblemToo() {
    customer.get("/nowhere").expect(404, "NOT_FOUND");
    assertThat(customer.get("/echo").expect(405, "METHOD_NOT_ALLOWED").header("Allow"))
        .isEqualTo("POST");
    customer
        .header("Content-Type", "text/plain")
        .post("/echo", "{}")
        .expect(415, "UNSUPPORTED_MEDIA_TYPE");
    customer
        .header("Content-Type", "*/*")
        .post("/echo", "{}")
        .expect(415, "UNSUPPORTED_MEDIA_TYPE");
    customer.header("Accept", "text/html").post("/echo", "{}").expect(406, "NOT_ACCEPTABLE");
    warehouse.get("/skus/%00").expect(400, "INVALID_REQUEST");
  }

  @Test
  void aBodyThatEndsEarlyIsTheCallersFault() throws IOException {
    try (var socket = new Socket(customer.base().getHost(), customer.base().getPort())) {
      var request =
          "POST /echo HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9\r\nAuthorization: "
              + customer.headers().get("Authorization")
              + "\r\n\r\n{";
      socket.getOutputStream().write(request.getBytes(UTF_8));
      socket.shutdownOutput();

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 400");
    }
  }

  @Test
  void aCursorNeitherSkipsNorRepeatsWhileRowsArrive() {
    var ids =
        Stream.generate(() -> customer.newKey().post("/notes?text=paged").text("/id"))
            .limit(4)
            .toList()
            .reversed();

    var first = customer.get("/notes?text=paged&limit=2");
    customer.newKey().post("/notes?text=paged").expect(200);
    var second = customer.get("/notes?text=paged&limit=2&cursor=" + first.text("/nextCursor"));

    assertThat(
            List.of(
                first.text("/items/0"),
                first.text("/items/1"),
                second.text("/items/0"),
                second.text("/items/1")))
        .isEqualTo(ids);
    assertThat(second.json().get("nextCursor").isNull()).isTrue();
  }

  @Test
  void theAuditNamesWhatBreaksARule() {
    var monitor = Probe.as("auditor", "monitor");
    assertThat(monitor.get("/audit").json().get("ok").booleanValue()).isTrue();

    customer.newKey().post("/notes?text=LOUD").expect(200);

    var report = monitor.get("/audit").expect(200);
    assertThat(report.json().get("ok").booleanValue()).isFalse();
    assertThat(report.text("/violations/0/subject")).isEqualTo("LOUD");
  }
}
