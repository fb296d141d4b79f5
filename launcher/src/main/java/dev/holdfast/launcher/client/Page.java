package dev.holdfast.launcher.client;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code nextCursor} is null on the last one. */
record Page<T>(List<T> items, @Nullable String nextCursor) {
  Page {
    items = List.copyOf(items);
  }
}
