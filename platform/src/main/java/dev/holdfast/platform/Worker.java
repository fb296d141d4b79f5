package dev.holdfast.platform;

import dev.holdfast.platform.sql.Failure;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;

/**
 * One background loop on a platform thread, started and stopped with the application. It is not a
 * virtual thread because on Java 21 those are pinned by the {@code synchronized} in client
 * libraries.
 */
public abstract class Worker implements SmartLifecycle {
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

  private final Logger log = LoggerFactory.getLogger(getClass());
  private final String name;
  private volatile @Nullable Thread thread;

  protected Worker(String name) {
    this.name = name;
  }

  /** Called again and again, also after it has failed. It must block while there is no work. */
  protected abstract void work() throws Exception;

  @Override
  public void start() {
    var loop = Thread.ofPlatform().name(name).daemon().unstarted(this::loop);
    thread = loop;
    loop.start();
  }

  private void loop() {
    try {
      while (isRunning()) {
        try {
          work();
        } catch (Exception failure) {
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
    var loop = thread;
    if (loop == null) return;
    thread = null;
    loop.interrupt();
    try {
      loop.join(TIME_TO_STOP);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public boolean isRunning() {
    return thread != null;
  }

  /** Starts before the web server and stops after it, so that requests in flight are answered. */
  @Override
  public int getPhase() {
    return 0;
  }
}
