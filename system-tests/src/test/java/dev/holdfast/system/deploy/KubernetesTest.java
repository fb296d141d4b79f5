package dev.holdfast.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.holdfast.launcher.service.Service;
import io.kubernetes.client.openapi.models.V1Pod;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds the rendered manifests against Kubernetes' API types, and against each other. */
class KubernetesTest {
  private static List<Overlay> overlays;

  @BeforeAll
  static void render() {
    Tools.require(KubernetesTest.class, "kubectl");
    overlays = List.of(Overlay.render("trial"), Overlay.render("existing"));
  }

  @ParameterizedTest
  @FieldSource("overlays")
  void everyObjectIsOneOfKubernetesApiTypes(Overlay overlay) throws Exception {
    for (var object : overlay.objects()) validate(object);
  }

  @Test
  void aMisspeltFieldWouldBeNoticed() {
    var deployment = overlays.getFirst().one("order-service", "Deployment").deepCopy();
    ((ObjectNode) deployment.at("/spec/template/spec/containers/0/livenessProbe")).put("period", 1);

    assertThatThrownBy(() -> validate(deployment)).rootCause().hasMessageContaining("`period`");
  }

  @ParameterizedTest
  @FieldSource("overlays")
  void everyPodIsRestrictedAndNoSecretIsWrittenDown(Overlay overlay) {
    assertThat(overlay.all("Secret")).isEmpty();
    assertThat(overlay.pods())
        .hasSizeGreaterThanOrEqualTo(3)
        .allSatisfy(
            pod -> {
              assertThat(pod.at("/spec/securityContext").toString())
                  .contains("\"runAsNonRoot\":true", "{\"type\":\"RuntimeDefault\"}");
              assertThat(pod.at("/spec/containers/0/securityContext").toString())
                  .contains("\"allowPrivilegeEscalation\":false", "{\"drop\":[\"ALL\"]}");
              assertThat(pod.at("/spec/containers/0/image").asString()).matches(".*:[\\d.]+");
              assertThat(pod.at("/spec/containers/0/resources/limits").has("memory")).isTrue();
            });
  }

  @ParameterizedTest
  @FieldSource("overlays")
  void whatIsNamedAfterAWorkloadMeansItsPodsAndNoOthers(Overlay overlay) {
    for (var object : overlay.all("Service", "PodDisruptionBudget", "Deployment", "StatefulSet")) {
      var selector = object.at("/spec/selector");
      var labels = selector.has("matchLabels") ? selector.get("matchLabels") : selector;
      assertThat(overlay.pods())
          .filteredOn(pod -> Overlay.selects(labels, pod))
          .containsExactly(overlay.pod(object.at("/metadata/name").asString()));
    }
    for (var service : Service.values()) {
      var scaler = overlay.one(service.module(), "HorizontalPodAutoscaler");
      assertThat(scaler.at("/spec/scaleTargetRef/name").asString()).isEqualTo(service.module());
    }
  }

  @ParameterizedTest
  @FieldSource("overlays")
  void theNetworkPoliciesLetAServiceReachEveryAddressThatItIsGiven(Overlay overlay) {
    for (var service : Service.values()) {
      var pod = overlay.pod(service.module());
      var addresses = Containers.addressesIn(overlay.environment(service.module(), anySecret(pod)));
      assertThat(addresses).hasSizeGreaterThanOrEqualTo(2);
      for (var address : addresses) {
        var parts = address.split(":", -1);
        int port = parts.length == 1 ? 443 : Integer.parseInt(parts[1]);
        var target = parts[0].endsWith(".example") ? null : overlay.pod(parts[0]);
        assertThat(overlay.letsOut(pod, target, port)).as("%s to %s", service, address).isTrue();
        if (target == null) continue;
        assertThat(overlay.letsIn(target, pod, port)).as("%s from %s", address, service).isTrue();
        assertThat(overlay.one(parts[0], "Service").at("/spec/ports/0/port").asInt())
            .isEqualTo(port);
      }
    }
  }

  @ParameterizedTest
  @FieldSource("overlays")
  void couponServiceCannotCallOrderService(Overlay overlay) {
    var coupon = overlay.pod("coupon-service");
    var order = overlay.pod("order-service");

    assertThat(overlay.letsOut(coupon, order, 8080)).isFalse();
    assertThat(overlay.letsIn(order, coupon, 8080)).isFalse();
  }

  private static Map<String, String> anySecret(JsonNode pod) {
    return pod.findValues("secretKeyRef").stream()
        .collect(Collectors.toMap(reference -> reference.get("key").asString(), reference -> ""));
  }

  /** Refuses unknown and missing fields, and then values of the wrong type. */
  private static void validate(JsonNode object) throws ReflectiveOperationException {
    var version = StringUtils.capitalize(object.get("apiVersion").asString().replaceAll(".*/", ""));
    var type =
        Class.forName(V1Pod.class.getPackageName() + "." + version + object.get("kind").asString());
    type.getMethod("validateJsonElement", JsonElement.class)
        .invoke(null, JsonParser.parseString(object.toString()));
    type.getMethod("fromJson", String.class).invoke(null, object.toString());
  }
}
