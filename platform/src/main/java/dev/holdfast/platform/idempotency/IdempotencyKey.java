package dev.holdfast.platform.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.problem.Problem;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A request's {@code Idempotency-Key}, as two SHA-256 digests cut to a fixed, small size.
 *
 * @param digest of the customer, the path and the key
 * @param fingerprint of what the request means
 */
public record IdempotencyKey(UUID digest, long fingerprint) {
  public static final String HEADER = "Idempotency-Key";

  private static final int LONGEST = 255;
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

  /**
   * Refuses a header that is missing or too long.
   *
   * @param path the route with its variables filled in, in one spelling
   * @param meaning the checked request, with defaults applied, so that equal meanings give equal
   *     JSON
   */
  public static IdempotencyKey of(
      @Nullable String header, String customerId, String path, Object meaning) {
    var key = header == null ? "" : unquote(header.strip());
    if (key.isEmpty()) {
      throw Problem.of(400, "IDEMPOTENCY_KEY_MISSING", "This call needs an Idempotency-Key header.")
          .toException();
    }
    if (key.length() > LONGEST) {
      throw Problem.invalid(HEADER, "must have at most " + LONGEST + " characters").toException();
    }
    // None of the three can hold a line break.
    var digest = sha256((customerId + '\n' + path + '\n' + key).getBytes(UTF_8));
    return new IdempotencyKey(
        new UUID(digest.getLong(), digest.getLong()),
        sha256(Json.MAPPER.writeValueAsBytes(meaning)).getLong());
  }

  private static String unquote(String key) {
    boolean quoted = key.length() >= 2 && key.startsWith("\"") && key.endsWith("\"");
    return quoted ? ESCAPE.matcher(key.substring(1, key.length() - 1)).replaceAll("$1") : key;
  }

  private static ByteBuffer sha256(byte[] bytes) {
    try {
      return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
