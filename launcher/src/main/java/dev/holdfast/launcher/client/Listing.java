package dev.holdfast.launcher.client;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Walks through a list of any length. It holds two pages: the one being read, and the next, which
 * is fetched meanwhile. For one thread.
 */
public final class Listing<T> implements AutoCloseable {
  private static final int PAGE_SIZE = 1000;

  private final RestClient client;
  private final String firstPage;
  private final Class<T> type;
  private final Queue<T> items = new ArrayDeque<>();
  private @Nullable Future<Page<T>> nextPage;

  /** The path may have a query, such as {@code /orders?status=SHIPPED}. */
  public Listing(RestClient client, String path, Class<T> type) {
    this.client = client;
    this.firstPage = path + (path.contains("?") ? "&" : "?") + "limit=" + PAGE_SIZE;
    this.type = type;
    this.nextPage = fetch(firstPage);
  }

  /** The next item, or null at the end. Only the cursor tells the end: a page may be short. */
  public @Nullable T peek() throws InterruptedException {
    while (items.isEmpty() && nextPage != null) {
      var page = await(nextPage);
      items.addAll(page.items());
      var cursor = page.nextCursor();
      nextPage = cursor == null ? null : fetch(firstPage + "&cursor=" + RestClient.encode(cursor));
    }
    return items.peek();
  }

  /** As {@link #peek}, and moves on. */
  public @Nullable T next() throws InterruptedException {
    return peek() == null ? null : items.remove();
  }

  @Override
  public void close() {
    if (nextPage != null) nextPage.cancel(true);
  }

  private Future<Page<T>> fetch(String path) {
    var page = new FutureTask<Page<T>>(() -> client.get(path).expect(200).asPageOf(type));
    Thread.startVirtualThread(page);
    return page;
  }

  private Page<T> await(Future<Page<T>> page) throws InterruptedException {
    try {
      return requireNonNull(page.get());
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }
}
