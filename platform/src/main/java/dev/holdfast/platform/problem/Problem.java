package dev.holdfast.platform.problem;

import dev.holdfast.contracts.Rejection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A refusal, as an RFC 9457 problem with a stable code.
 *
 * @param facts further members of the body, such as {@code orderId}
 */
public record Problem(int status, String code, String detail, Map<String, Object> facts) {
  public static final Problem BUSY =
      of(503, "BUSY", "Too many requests are waiting. Try again shortly.");
  public static final Problem UNAVAILABLE =
      of(503, "UNAVAILABLE", "The database did not answer. Repeat the request, with the same key.");

  public static Problem of(int status, String code, String detail) {
    return new Problem(status, code, detail, Map.of());
  }

  /** Reads as a sentence: {@code invalid("quantity", "must be at least 1")}. */
  public static Problem invalid(String field, String complaint) {
    return of(400, "INVALID_REQUEST", field + " " + complaint + ".").with("field", field);
  }

  public static Problem forbidden(String detail) {
    return of(403, "FORBIDDEN", detail);
  }

  public static Problem notFound(String code, String detail) {
    return of(404, code, detail);
  }

  public static Problem notFound(Rejection rejection) {
    return notFound(rejection.name(), rejection.description());
  }

  public static Problem conflict(String code, String detail) {
    return of(409, code, detail);
  }

  public static Problem conflict(Rejection rejection) {
    return conflict(rejection.name(), rejection.description());
  }

  /** Adds a member to the body, unless the value is null. */
  public Problem with(String name, @Nullable Object value) {
    if (value == null) return this;
    var more = new LinkedHashMap<>(facts);
    more.put(name, value);
    return new Problem(status, code, detail, more);
  }

  public ProblemException toException() {
    return new ProblemException(this);
  }
}
