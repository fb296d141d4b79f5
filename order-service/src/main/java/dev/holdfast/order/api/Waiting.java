package dev.holdfast.order.api;

import dev.holdfast.order.model.Order;
import java.math.BigInteger;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** How the calls that wait for the saga read {@code Prefer}, and how they answer. */
public final class Waiting {
  public static final String PREFER = "Prefer";

  private static final Duration USUAL = Duration.ofSeconds(10);
  private static final BigInteger MOST_SECONDS = BigInteger.valueOf(30);
  private static final Pattern WAIT =
      Pattern.compile("(?i)(?:^|,)\\s*wait\\s*=\\s*\"?(\\d+)\"?\\s*(?:[,;]|$)");
  private static final Pattern ASYNC =
      Pattern.compile("(?i)(?:^|,)\\s*respond-async\\s*(?:[,;]|$)");

  private Waiting() {}

  /** A preference that is not understood is ignored, as RFC 7240 asks. */
  public static Duration patience(@Nullable String prefer) {
    if (prefer == null) return USUAL;
    var wait = WAIT.matcher(prefer);
    if (wait.find())
      return Duration.ofSeconds(new BigInteger(wait.group(1)).min(MOST_SECONDS).longValue());
    return ASYNC.matcher(prefer).find() ? Duration.ZERO : USUAL;
  }

  /** The usual status if the order has settled, else 202 and where to look. */
  public static <T> ResponseEntity<T> answer(Order order, HttpStatus usual, T body) {
    return order.settled()
        ? ResponseEntity.status(usual).body(body)
        : located(order, HttpStatus.ACCEPTED, body);
  }

  public static <T> ResponseEntity<T> located(Order order, HttpStatus status, T body) {
    return ResponseEntity.status(status)
        .header(HttpHeaders.LOCATION, "/orders/" + order.id())
        .body(body);
  }
}
