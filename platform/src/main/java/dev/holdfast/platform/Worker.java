package dev.holdfast.platform;

import dev.holdfast.platform.sql.Failure;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;

/**
 * A background loop on a platform thread, started and stopped with the application. It is not a
 * virtual thread because on Java 21 those are pinned by the {@code synchronized} in client
 * libraries.
 */
public abstract class Worker implements SmartLifecycle {
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

  private final Logger log = LoggerFactory.getLogger(getClass());
  private final String name;
  private final int copies;
  private volatile List<Thread> threads = List.of();

  protected Worker(String name) {
    this(name, 1);
  }

  /** Runs so many copies of the loop side by side. */
  protected Worker(String name, int copies) {
    this.name = name;
    this.copies = copies;
  }

  /** Called again and again, also after it has failed. It must block while there is no work. */
  protected abstract void work() throws Exception;

  @Override
  public void start() {
    var builder = Thread.ofPlatform().name(name).daemon();
    threads = Stream.generate(() -> builder.unstarted(this::loop)).limit(copies).toList();
    threads.forEach(Thread::start);
  }

  private void loop() {
    try {
      while (isRunning()) {
        try {
          work();
        } catch (Throwable failure) {
          // An Error too: a loop that had ended in silence would leave its callers waiting for
          // ever.
          if (!isRunning()) return;
          log.warn("{} failed and will try again: {}", name, Failure.describe(failure));
          log.debug("{} failed", name, failure);
          Thread.sleep(PAUSE_AFTER_FAILURE);
        }
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void stop() {
    var loops = threads;
    threads = List.of();
    loops.forEach(Thread::interrupt);
    try {
      for (var loop : loops) loop.join(TIME_TO_STOP);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public boolean isRunning() {
    return !threads.isEmpty();
  }

  /** Starts before the web server and stops after it, so that requests in flight are answered. */
  @Override
  public int getPhase() {
    return 0;
  }
}
