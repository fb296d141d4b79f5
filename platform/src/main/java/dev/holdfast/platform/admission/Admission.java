package dev.holdfast.platform.admission;

import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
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

  private static final int RESERVED_REQUESTS = 16;

  private final Semaphore freeKilobytes;
  private final Semaphore reserve = new Semaphore(RESERVED_REQUESTS * KILOBYTES_PER_REQUEST);
  private final AtomicInteger inFlight = new AtomicInteger();

  Admission() {
    this(Runtime.getRuntime().maxMemory() / 2);
    Metrics.gauge("holdfast.requests.in.flight", inFlight);
  }

  Admission(long bytes) {
    this.freeKilobytes = new Semaphore((int) (bytes >> 10));
  }

  public Ticket admit() {
    return new Ticket(freeKilobytes);
  }

  /** Has a little room of its own, because a service is most worth watching while it is full. */
  public Ticket admitWatcher() {
    try {
      return admit();
    } catch (ProblemException full) {
      return new Ticket(reserve);
    }
  }

  /** How many requests have been let in and not yet answered. */
  public int inFlight() {
    return inFlight.get();
  }

  /** One request's share, until it is closed. */
  public final class Ticket implements AutoCloseable {
    private final Semaphore room;
    private int kilobytes;

    private Ticket(Semaphore room) {
      this.room = room;
      take(KILOBYTES_PER_REQUEST);
      inFlight.incrementAndGet();
    }

    /** Called as bytes arrive, so that a length that is only declared takes nothing from others. */
    public void addBody(int bytes) {
      take((bytes * GROWTH_OF_A_BODY) >> 10);
    }

    private void take(int more) {
      if (!room.tryAcquire(more)) throw Problem.BUSY.toException();
      kilobytes += more;
    }

    @Override
    public void close() {
      inFlight.decrementAndGet();
      room.release(kilobytes);
    }
  }
}
