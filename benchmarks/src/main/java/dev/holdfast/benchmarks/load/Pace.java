package dev.holdfast.benchmarks.load;

/**
 * How hard and for how long to send.
 *
 * @param label names the run in the progress bar
 * @param requests how many to send, which makes {@code seconds} an estimate; 0 to go by the time
 * @param arrivals requests a second; 0 to send each connection's next as soon as it has an answer
 * @param waits whether a request waits for its decision, or prefers a 202 at once
 */
public record Pace(
    String label, int connections, int seconds, long requests, int arrivals, boolean waits) {
  public Pace(String label, int connections, int seconds) {
    this(label, connections, seconds, 0, 0, true);
  }

  /** Ends after {@code count} answers, which are expected to come at {@code perSecond}. */
  public Pace until(long count, double perSecond) {
    return new Pace(label, connections, (int) (count / perSecond) + 1, count, arrivals, waits);
  }

  public Pace arriving(int perSecond) {
    return new Pace(label, connections, seconds, requests, perSecond, waits);
  }

  public Pace withoutWaiting() {
    return new Pace(label, connections, seconds, requests, arrivals, false);
  }

  int longestSeconds() {
    return requests == 0 ? seconds : 60 + 10 * seconds;
  }
}
