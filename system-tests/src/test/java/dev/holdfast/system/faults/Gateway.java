package dev.holdfast.system.faults;

import dev.holdfast.launcher.service.Service;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;

/** Calls the services as a careful client does: the same request again, until it has an answer. */
final class Gateway implements AutoCloseable {
  /** Only ends a hang. */
  private static final Duration PATIENCE = Duration.ofMinutes(4);

  private static final Duration SHUNNED_FOR = Duration.ofSeconds(1);

  /** One replica, which is avoided for a moment after it has failed. */
  private static final class Endpoint {
    final Deque<Connection> idle = new ConcurrentLinkedDeque<>();
    final Rig.Replica replica;
    volatile long failedAt = System.nanoTime() - SHUNNED_FOR.toNanos();

    Endpoint(Rig.Replica replica) {
      this.replica = replica;
    }

    boolean shunned() {
      return System.nanoTime() - failedAt < SHUNNED_FOR.toNanos();
    }

    void hangUp() {
      for (Connection connection; (connection = idle.poll()) != null; ) connection.close();
    }
  }

  private final Map<Service, List<Endpoint>> endpoints = new EnumMap<>(Service.class);
  private final Semaphore room;
  private final String token;
  private final History history;
  private final long longestPauseMillis;

  Gateway(Rig rig, String token, int connections, Duration longestPause, History history) {
    for (var service : Service.values()) {
      endpoints.put(service, rig.replicas(service).stream().map(Endpoint::new).toList());
    }
    this.room = new Semaphore(connections, true);
    this.token = token;
    this.history = history;
    this.longestPauseMillis = longestPause.toMillis();
  }

  /** Repeats the request through lost connections, 503s and 202s. */
  Reply settle(Request request) throws InterruptedException {
    return until(request, reply -> reply.status() != 202);
  }

  /** Repeats the request until the answer is the last one. Each must be about the same order. */
  Reply until(Request request, Predicate<Reply> last) throws InterruptedException {
    long start = System.nanoTime();
    var reply = send(request);
    for (int attempt = 0; !last.test(reply); attempt++) {
      pause(request, attempt, start);
      var earlier = reply;
      reply = send(request);
      reply.require(Objects.equals(reply.orderId(), earlier.orderId()));
    }
    return reply;
  }

  /** Repeats the request through lost connections and 503s. */
  Reply send(Request request) throws InterruptedException {
    long start = System.nanoTime();
    for (int attempt = 0; ; attempt++) {
      var reply = sendOnce(request);
      if (reply != null && reply.status() < 500) return reply;
      if (reply != null && reply.status() != 503) {
        history.violations().add(Rule.NO_SERVER_ERROR, request, reply.body());
      }
      pause(request, attempt, start);
    }
  }

  /** Null if the connection was lost, in which case the request may yet take effect. */
  private Reply sendOnce(Request request) throws InterruptedException {
    room.acquire();
    try {
      var endpoint = choose(endpoints.get(request.service()));
      long start = System.nanoTime();
      var reply = exchange(endpoint, request);
      history.record(
          endpoint.replica.name(), request, reply, (System.nanoTime() - start) / 1_000_000);
      return reply;
    } finally {
      room.release();
    }
  }

  private Reply exchange(Endpoint endpoint, Request request) {
    var connection = endpoint.idle.poll();
    if (connection == null) connection = new Connection(endpoint.replica.port());
    try {
      var reply = connection.exchange(request, token);
      if (reply.status() >= 500) {
        // The server closes the connection after such an answer.
        endpoint.failedAt = System.nanoTime();
        connection.close();
      } else {
        endpoint.idle.push(connection);
      }
      return reply;
    } catch (IOException lost) {
      endpoint.failedAt = System.nanoTime();
      connection.close();
      endpoint.hangUp();
      return null;
    }
  }

  private static Endpoint choose(List<Endpoint> replicas) {
    int any = ThreadLocalRandom.current().nextInt(replicas.size());
    var other = replicas.get((any + 1) % replicas.size());
    return replicas.get(any).shunned() ? other : replicas.get(any);
  }

  private void pause(Request request, int attempt, long start) throws InterruptedException {
    if (System.nanoTime() - start > PATIENCE.toNanos()) {
      throw new IllegalStateException(request + " had no final answer after " + PATIENCE);
    }
    long longest = Math.min(longestPauseMillis, 100L << Math.min(attempt, 8));
    Thread.sleep(ThreadLocalRandom.current().nextLong(longest / 2, longest));
  }

  @Override
  public void close() {
    endpoints.values().forEach(replicas -> replicas.forEach(Endpoint::hangUp));
  }
}
