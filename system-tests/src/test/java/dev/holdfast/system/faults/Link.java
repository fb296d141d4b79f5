package dev.holdfast.system.faults;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A TCP proxy to one port on loopback, which can be made to fail as a network does. */
final class Link implements Closeable {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final ServerSocket entrance = new ServerSocket(0, 128, LOOPBACK);
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final int target;

  // Counts and sums, since faults overlap.
  private final AtomicInteger cuts = new AtomicInteger();
  private final AtomicInteger replyLosses = new AtomicInteger();
  private final AtomicLong delayMillis = new AtomicLong();

  Link(int target) throws IOException {
    this.target = target;
    Thread.ofPlatform().daemon().name("link-" + target).start(this::accept);
  }

  int port() {
    return entrance.getLocalPort();
  }

  /** Breaks every connection, and each new one. */
  Action cut() {
    cuts.incrementAndGet();
    breakConnections();
    return cuts::decrementAndGet;
  }

  /** Holds back whatever is sent, in both directions. */
  Action delay(Duration delay) {
    delayMillis.addAndGet(delay.toMillis());
    return () -> delayMillis.addAndGet(-delay.toMillis());
  }

  /** Requests arrive and take effect, but the caller never hears so, and then loses its line. */
  Action loseReplies() {
    replyLosses.incrementAndGet();
    return () -> {
      replyLosses.decrementAndGet();
      breakConnections();
    };
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    breakConnections();
  }

  private void accept() {
    try {
      while (true) {
        var caller = entrance.accept();
        Thread.ofPlatform().daemon().start(() -> serve(caller));
      }
    } catch (IOException e) {
      if (!entrance.isClosed()) throw new UncheckedIOException(e);
    }
  }

  private void serve(Socket caller) {
    sockets.add(caller);
    try {
      if (cuts.get() > 0) return;
      var server = new Socket(LOOPBACK, target);
      Thread.ofPlatform().daemon().start(() -> pump(server, caller, true));
      pump(caller, server, false);
    } catch (IOException serverIsDown) {
      // The caller finds out by losing its connection.
    } finally {
      hangUp(caller);
    }
  }

  private void pump(Socket from, Socket to, boolean replies) {
    var buffer = new byte[64 * 1024];
    boolean losing = false;
    try {
      to.setTcpNoDelay(true);
      for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
        long delay = delayMillis.get();
        if (delay > 0) Thread.sleep(delay);
        // TCP leaves no gaps: once a byte is lost, so is all that follows it.
        losing |= replies && replyLosses.get() > 0;
        if (!losing) to.getOutputStream().write(buffer, 0, length);
      }
    } catch (IOException | InterruptedException ended) {
      // Either end has gone, and so the other must.
    } finally {
      hangUp(from);
      hangUp(to);
    }
  }

  private void breakConnections() {
    sockets.forEach(this::hangUp);
  }

  private void hangUp(Socket socket) {
    sockets.remove(socket);
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
