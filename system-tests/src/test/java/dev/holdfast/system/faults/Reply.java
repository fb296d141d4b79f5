package dev.holdfast.system.faults;

import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** What a service answered. */
record Reply(Request request, int status, JsonNode body) {
  /** The status, and a problem's code after it: {@code "201"} or {@code "409 ORDER_PAID"}. */
  String outcome() {
    return status < 400 ? Integer.toString(status) : status + " " + text("code");
  }

  /** The outcome, and what it says of an order. */
  String gist() {
    var gist = new StringJoiner(" ").add(outcome());
    for (var field : List.of("id", "orderId", "status", "version", "couponId", "refundId")) {
      if (body.hasNonNull(field)) gist.add(field + "=" + text(field));
    }
    return gist.toString();
  }

  /** Of an order, or of its refusal. */
  UUID orderId() {
    return id(status < 400 ? "id" : "orderId");
  }

  String text(String field) {
    return body.path(field).asString("");
  }

  /** Null if the field is absent or null. */
  UUID id(String field) {
    return body.hasNonNull(field) ? UUID.fromString(text(field)) : null;
  }

  Reply expect(String... outcomes) {
    return require(List.of(outcomes).contains(outcome()));
  }

  Reply require(boolean possible) {
    if (possible) return this;
    throw new IllegalStateException(request + " was answered " + status + " " + body);
  }
}
