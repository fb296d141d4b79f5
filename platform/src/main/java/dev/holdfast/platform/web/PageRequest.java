package dev.holdfast.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.input.InvalidField;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A list's {@code limit} and {@code cursor}. The cursor holds the last item's sort key, not a
 * position, so that rows which arrive meanwhile cause neither a gap nor a repeat. A controller
 * method gets it by declaring a parameter of this type.
 */
public record PageRequest(int limit, @Nullable String cursor) {
  static final Set<String> PARAMETERS = Set.of("limit", "cursor");

  public static final int DEFAULT_LIMIT = 50;
  public static final int LARGEST_LIMIT = 1000;
  private static final Pattern SMALL_NUMBER = Pattern.compile("[0-9]{1,9}");

  static PageRequest parse(@Nullable String limit, @Nullable String cursor) {
    Check.that(
        limit == null || SMALL_NUMBER.matcher(limit).matches(), "limit", "must be from 1 to 1000");
    return new PageRequest(
        limit == null
            ? DEFAULT_LIMIT
            : Check.range("limit", Integer.valueOf(limit), 1, LARGEST_LIMIT),
        cursor == null || cursor.isEmpty() ? null : cursor);
  }

  /** The sort key after which this page starts, or {@code first} on the first page. */
  public <K> K after(Function<String, K> parse, K first) {
    if (cursor == null) return first;
    try {
      return parse.apply(
          Check.printable("cursor", new String(Base64.getUrlDecoder().decode(cursor), UTF_8)));
    } catch (IllegalArgumentException e) {
      throw new InvalidField("cursor", "must be the nextCursor of an earlier page of this list");
    }
  }

  /** For a list that is newest first: the id below which this page starts. */
  public UUID belowId() {
    return after(UUID::fromString, new UUID(-1, -1));
  }

  /** The query's {@code LIMIT}: one row more than the page shows tells whether another follows. */
  public int rowsToFetch() {
    return limit + 1;
  }

  public <T> Page<T> page(List<T> rows, Function<T, Object> sortKey) {
    if (rows.size() <= limit) return new Page<>(rows, null);
    var key = sortKey.apply(rows.get(limit - 1)).toString().getBytes(UTF_8);
    return new Page<>(
        rows.subList(0, limit), Base64.getUrlEncoder().withoutPadding().encodeToString(key));
  }
}
