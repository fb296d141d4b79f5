package dev.holdfast.platform.tracing;

import dev.holdfast.platform.input.StrictJson;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds an order's id in what came from outside, and lets no other text through. */
final class OrderIds {
  private static final Pattern PATH =
      Pattern.compile("/(?:orders|reservations|redemptions)/([^/]+)");

  private OrderIds() {}

  static Optional<String> inPathOf(HttpServletRequest request) {
    var path = PATH.matcher(request.getRequestURI());
    return path.lookingAt() ? in(path.group(1)) : Optional.empty();
  }

  static Optional<String> in(String text) {
    return Optional.of(text).filter(StrictJson.UUID_TEXT.asMatchPredicate());
  }
}
