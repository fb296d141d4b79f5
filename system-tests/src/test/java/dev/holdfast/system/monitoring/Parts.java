package dev.holdfast.system.monitoring;

import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.testing.Eventually.eventually;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** A gathered answer. */
record Parts(JsonNode parts) {
  static final List<String> WHOLE = List.of("order SUCCESS", "inventory SUCCESS", "coupon SUCCESS");

  static Parts of(Answer answer) {
    return new Parts(answer.expect(200).json().required("parts"));
  }

  static Parts overview() {
    return of(admin(ORDER).get("/overview"));
  }

  static Parts timeline(Answer order) {
    return of(admin(ORDER).get(pathOf(order) + "/timeline"));
  }

  /** Asks again if a part is missing, as it may be on a busy machine or just after a fault. */
  static Parts whole(Supplier<Parts> call) {
    return eventually().until(call::get, answer -> answer.outcomes().equals(WHOLE));
  }

  /** Such as {@code "order SUCCESS"} and {@code "inventory FAILED TIMEOUT"}. */
  List<String> outcomes() {
    return parts.valueStream().map(Parts::outcome).toList();
  }

  JsonNode facts(Service source) {
    return parts.required(List.of(Service.values()).indexOf(source)).required("facts");
  }

  long number(Service source, String pointer) {
    return facts(source).at(pointer).asLong(0);
  }

  /** Each as its kind and version, such as {@code "RESERVED 2"}. */
  List<String> steps(Service source) {
    return facts(source)
        .required("steps")
        .valueStream()
        .map(step -> step.get("kind").asString() + " " + step.get("version"))
        .toList();
  }

  private static String outcome(JsonNode part) {
    var outcome = part.get("source").asString() + " " + part.get("status").asString();
    return part.get("reason").isNull() ? outcome : outcome + " " + part.get("reason").asString();
  }
}
