package dev.holdfast.testing;

import java.net.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a service answered. Paths into the body are JSON pointers, such as {@code /lines/0/total}.
 */
public record Answer(int status, HttpHeaders headers, String body) {
  public JsonNode json() {
    return JsonMapper.shared().readTree(body);
  }

  public String text(String pointer) {
    return json().requiredAt(pointer).stringValue();
  }

  public long number(String pointer) {
    return json().requiredAt(pointer).longValue();
  }

  public String header(String name) {
    return headers.firstValue(name).orElse("");
  }

  /**
   * The status, and a problem's code after it: {@code "201"} or {@code "409 INSUFFICIENT_STOCK"}.
   */
  public String outcome() {
    return status < 400 ? Integer.toString(status) : status + " " + text("/code");
  }

  public Answer expect(int expected) {
    if (status != expected)
      throw new AssertionError("Expected " + expected + " but got " + status + " " + body);
    return this;
  }

  public Answer expect(int expected, String code) {
    if (!code.equals(expect(expected).text("/code")))
      throw new AssertionError("Expected " + code + " but got " + body);
    return this;
  }

  /** A 400 that names this field. */
  public Answer expectInvalid(String field) {
    if (!field.equals(expect(400, "INVALID_REQUEST").text("/field"))) {
      throw new AssertionError("Expected a complaint about " + field + " but got " + body);
    }
    return this;
  }
}
