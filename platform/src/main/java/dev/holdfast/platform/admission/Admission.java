package dev.holdfast.platform.admission;

import dev.holdfast.platform.problem.Problem;
import io.micrometer.core.instrument.Metrics;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.stereotype.Component;

/**
 * Lets in only as many requests as half the heap can hold, and answers the others with BUSY. A
 * request is weighed, not just counted, because a body can be ten thousand times the usual size.
 */
@Component
public class Admission {
  // Tomcat's buffers and the parked thread's stack.
  private static final int KILOBYTES_PER_REQUEST = 96;
  // A body becomes records, then the JSON of a row, an event and an answer.
  private static final int GROWTH_OF_A_BODY = 8;

  private final Semaphore freeKilobytes;
  private final AtomicInteger inFlight = new AtomicInteger();

  Admission() {
    this(Runtime.getRuntime().maxMemory() / 2);
    Metrics.gauge("holdfast.requests.in.flight", inFlight);
  }

  Admission(long bytes) {
    this.freeKilobytes = new Semaphore((int) (bytes >> 10));
  }

  public Ticket admit() {
    return new Ticket();
  }

  /** How many requests have been let in and not yet answered. */
  public int inFlight() {
    return inFlight.get();
  }

  /** One request's share, until it is closed. */
  public final class Ticket implements AutoCloseable {
    private int kilobytes;

    private Ticket() {
      take(KILOBYTES_PER_REQUEST);
      inFlight.incrementAndGet();
    }

    /** Called as bytes arrive, so that a length that is only declared takes nothing from others. */
    public void addBody(int bytes) {
      take((bytes * GROWTH_OF_A_BODY) >> 10);
    }

    private void take(int more) {
      if (!freeKilobytes.tryAcquire(more)) throw Problem.BUSY.toException();
      kilobytes += more;
    }

    @Override
    public void close() {
      inFlight.decrementAndGet();
      freeKilobytes.release(kilobytes);
    }
  }
}
