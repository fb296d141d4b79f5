package dev.holdfast.system.deploy;

import static dev.holdfast.system.deploy.Tools.texts;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What {@code kubectl kustomize} makes of an overlay, read as a cluster would read it. */
record Overlay(String name, List<JsonNode> objects) {
  static Overlay render(String name) {
    var yaml = Tools.run("kubectl", "kustomize", "kubernetes/" + name).orFail();
    var objects = new ArrayList<JsonNode>();
    new Yaml().loadAll(yaml).forEach(one -> objects.add(JsonMapper.shared().valueToTree(one)));
    return new Overlay(name, objects);
  }

  List<JsonNode> all(String... kinds) {
    return objects.stream()
        .filter(object -> List.of(kinds).contains(object.get("kind").asString()))
        .toList();
  }

  JsonNode one(String name, String... kinds) {
    return all(kinds).stream()
        .filter(object -> object.at("/metadata/name").asString().equals(name))
        .findAny()
        .orElseThrow(() -> new AssertionError("There is no " + List.of(kinds) + " " + name));
  }

  List<JsonNode> pods() {
    return all("Deployment", "StatefulSet").stream().map(w -> w.at("/spec/template")).toList();
  }

  JsonNode pod(String workload) {
    return one(workload, "Deployment", "StatefulSet").at("/spec/template");
  }

  JsonNode container(String workload) {
    return pod(workload).at("/spec/containers/0");
  }

  /** A container's variables, given the content of the Secret {@code holdfast}. */
  Map<String, String> environment(String workload, Map<String, String> secret) {
    var variables = new TreeMap<String, String>();
    for (var source : container(workload).path("envFrom")) {
      var configMap = one(source.at("/configMapRef/name").asString(), "ConfigMap");
      variables.putAll(texts(configMap.get("data")));
    }
    for (var variable : container(workload).path("env")) {
      var key = variable.at("/valueFrom/secretKeyRef/key").asString("");
      variables.put(
          variable.get("name").asString(),
          key.isEmpty() ? variable.get("value").asString() : requireNonNull(secret.get(key), key));
    }
    return variables;
  }

  /** Whether some network policy of this pod lets it call that one, or anything outside if null. */
  boolean letsOut(JsonNode pod, JsonNode target, int port) {
    return allows(pod, "egress", "to", target, port);
  }

  boolean letsIn(JsonNode pod, JsonNode caller, int port) {
    return allows(pod, "ingress", "from", caller, port);
  }

  private boolean allows(JsonNode pod, String direction, String peers, JsonNode peer, int port) {
    return all("NetworkPolicy").stream()
        .filter(policy -> selects(policy.at("/spec/podSelector/matchLabels"), pod))
        .flatMap(policy -> policy.path("spec").path(direction).valueStream())
        .filter(
            rule -> rule.get("ports").findValues("port").stream().anyMatch(p -> p.asInt() == port))
        .anyMatch(rule -> !rule.has(peers) || (peer != null && names(rule.get(peers), peer)));
  }

  private static boolean names(JsonNode peers, JsonNode pod) {
    return peers.findValues("podSelector").stream()
        .anyMatch(selector -> selects(selector.path("matchLabels"), pod));
  }

  static boolean selects(JsonNode labels, JsonNode pod) {
    return texts(pod.at("/metadata/labels")).entrySet().containsAll(texts(labels).entrySet());
  }

  @Override
  public String toString() {
    return name;
  }
}
