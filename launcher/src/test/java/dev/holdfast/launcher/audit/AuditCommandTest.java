package dev.holdfast.launcher.audit;

import static dev.holdfast.launcher.ScriptedServer.answer;
import static dev.holdfast.launcher.ScriptedServer.ok;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import dev.holdfast.launcher.Outcome;
import dev.holdfast.launcher.ScriptedServer;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exact interleavings and wrong answers, which the real services cannot be made to give. */
class AuditCommandTest {
  private static final String ID = "01990000-0000-7000-8000-000000000001";
  private static final String LIVE = order(2, "RESERVED", true, 1);
  private static final String CANCELLING = order(3, "CANCELLED", false, 0);
  private static final String CANCELLED = order(3, "CANCELLED", true, 0);
  private static final String RELEASED =
      """
      {"orderId": "%s", "status": "RELEASED",
       "lines": [{"sku": "MUG", "quantity": 1, "held": 0, "gone": 0, "back": 0, "returned": 0}]}"""
          .formatted(ID);

  @AutoClose private final ScriptedServer services = new ScriptedServer();

  @BeforeEach
  void listALiveOrderWhoseStockIsReleased() {
    services.on("/audit", ok("{\"ok\": true, \"checked\": 1, \"violations\": []}"));
    services.on("/orders", list(LIVE));
    services.on("/orders/" + ID, ok(LIVE));
    services.on("/reservations", list(RELEASED));
    services.on("/reservations/" + ID, ok(RELEASED));
    services.on("/redemptions", list());
    services.on("/redemptions/" + ID, answer(404, "{\"code\": \"REDEMPTION_NOT_FOUND\"}"));
  }

  @Test
  void aMismatchThatStaysIsAViolation() {
    var outcome = audit();

    assertThat(outcome.exitCode()).isOne();
    assertThat(outcome.out())
        .startsWith("ORDER_WITHOUT_RESERVATION " + ID)
        .endsWith("Audit failed: 1 violation.");
  }

  @Test
  void anOrderThatIsCancelledDuringTheSecondLookRaisesNoAlarm() {
    services.on("/orders/" + ID, ok(LIVE), ok(CANCELLED));

    assertThat(audit().exitCode()).isZero();
  }

  @Test
  void anUnsettledOrderIsWaitedFor() {
    services.on("/orders/" + ID, ok(CANCELLING), ok(CANCELLED));

    assertThat(audit().exitCode()).isZero();
  }

  @Test
  void aGatewaysNotFoundIsNoProofOfAbsence() {
    services.on("/reservations/" + ID, answer(404, "Not found"));

    assertThat(audit().exitCode()).isEqualTo(2);
  }

  @Test
  void aListThatLeavesOrdersOutIsNotClean() {
    services.on("/orders", list());
    services.on("/reservations", list());

    assertThat(audit().exitCode()).isEqualTo(2);
  }

  @Test
  void aListThatRepeatsItselfIsNotClean() {
    services.on("/orders", list(CANCELLED, CANCELLED));

    assertThat(audit().exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{}", "null", "<html>", "{\"ok\": false, \"checked\": 1, \"violations\": []}"})
  void anAnswerThatIsNoReportIsNotClean(String body) {
    services.on("/audit", ok(body));

    var outcome = audit();

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("did not answer GET /audit as Holdfast does");
  }

  @Test
  void whatAServiceReportsStaysText() {
    services.on(
        "/audit",
        ok(
            """
            {"ok": false, "checked": 1,
             "violations": [{"rule": "RULE", "subject": "MUG\\u001b[2J", "detail": "a\\nAudit clean"}]}"""));

    assertThat(audit().out()).contains("RULE MUG<U+001B>[2J: a<U+000A>Audit clean");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--patience=-1", "--token=a b", "--base-port=x", "--typo"})
  void aBadOptionMeansThatItCouldNotCheck(String option) {
    assertThat(audit(option).exitCode()).isEqualTo(2);
  }

  @Test
  void remoteUrlsComeInThrees() {
    var outcome = Outcome.of("audit", "--order-url", services.url(), "--token=t");

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("Missing required", "--inventory-url");
  }

  @Test
  void aFolderWithoutAStackIsLeftAlone(@TempDir Path empty) {
    var outcome =
        Outcome.of("audit", "--data-dir", empty, "--base-port", services.url().getPort() - 1);

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(empty).isEmptyDirectory();
  }

  private Outcome audit() {
    return audit("--patience=30");
  }

  private Outcome audit(String option) {
    var url = services.url();
    return Outcome.of(
        "audit",
        "--order-url=" + url,
        "--inventory-url=" + url,
        "--coupon-url=" + url,
        "--token=t",
        option);
  }

  private static HttpHandler list(String... items) {
    return ok("{\"items\": [" + String.join(",", items) + "], \"nextCursor\": null}");
  }

  private static String order(int version, String status, boolean settled, int held) {
    return """
        {"id": "%s", "version": %d, "status": "%s", "settled": %b, "discount": 0,
         "lines": [{"sku": "MUG", "quantity": 1, "returned": 0, "stock": {"held": %d, "gone": 0, "back": 0}}]}"""
        .formatted(ID, version, status, settled, held);
  }
}
