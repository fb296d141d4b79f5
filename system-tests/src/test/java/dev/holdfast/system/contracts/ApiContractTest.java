package dev.holdfast.system.contracts;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import java.io.IOException;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ApiContractTest {
  @ParameterizedTest
  @EnumSource
  void aServiceServesItsCommittedFileToAnyone(Service service) throws IOException {
    var anyone = Client.of(STACK.url(service));
    var file = "openapi/" + service.module() + ".yaml";

    assertThat(anyone.get("/v3/api-docs").expect(200).json()).isEqualTo(Committed.read(file));
    assertThat(anyone.get("/v3/api-docs.yaml").expect(200).body())
        .isEqualTo(Files.readString(Committed.file(file)));
    assertThat(anyone.get("/swagger-ui.html").expect(302).header("Location"))
        .endsWith("/swagger-ui/index.html");
    anyone.get("/swagger-ui/swagger-ui-bundle.js").expect(200);
    assertThat(anyone.get("/swagger-ui/swagger-initializer.js").body()).contains("/v3/api-docs");
  }

  @Test
  void theCheckOfEveryAnswerNoticesOneThatStrays() {
    var sku = product(500, 1);
    var order = place("ada", basket(sku, 1)).expect(201);
    var refusal = place("ada", basket(sku, 1)).expect(409);
    var noLocation = Map.of("Content-Type", List.of("application/json"));

    assertRefused("", new Answer(200, order.headers(), order.body()), "status is not listed");
    assertRefused("", edited(order, "\"RESERVED\"", "\"HELD\""), "/status");
    assertRefused("", edited(order, "\"total\":500", "\"total\":\"500\""), "/total");
    assertRefused("", edited(order, "\"settled\"", "\"gift\":1,\"settled\""), "gift");
    assertRefused("", edited(order, "\"createdAt\":\"", "\"createdAt\":\"on "), "/createdAt");
    assertRefused("", edited(refusal, "INSUFFICIENT_STOCK", "GONE"), "code is not listed");
    assertRefused("{}", order, "in the accepted request");
    assertRefused(
        "",
        new Answer(201, HttpHeaders.of(noLocation, (name, value) -> true), order.body()),
        "Location is missing");
  }

  private static Answer edited(Answer answer, String from, String to) {
    return new Answer(answer.status(), answer.headers(), answer.body().replace(from, to));
  }

  private static void assertRefused(String requestBody, Answer answer, String complaint) {
    var request =
        HttpRequest.newBuilder(STACK.orderUrl().resolve("/orders"))
            .POST(BodyPublishers.noBody())
            .build();
    assertThatThrownBy(
            () -> ApiContract.of(Service.ORDER).check(request, requestBody.getBytes(UTF_8), answer))
        .message()
        .satisfies(text -> assertThat(text.split("The answer was", 2)[0]).contains(complaint));
  }
}
