package dev.holdfast.platform.outbox;

import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import javax.net.SocketFactory;

/**
 * Sockets on which Debezium waits for the WAL rather than polls for it. Its driver looks for a
 * message by reading with a time-out of 1 ms, which costs an exception each time and, in between, a
 * pause that delays events. A longer read ends the moment that a message arrives.
 */
public final class PatientSockets extends SocketFactory {
  private static final int DRIVERS_GLANCE_MILLIS = 1;
  private static final int PATIENCE_MILLIS = 100;

  @Override
  public Socket createSocket() {
    return new Socket() {
      @Override
      public void setSoTimeout(int millis) throws SocketException {
        super.setSoTimeout(millis == DRIVERS_GLANCE_MILLIS ? PATIENCE_MILLIS : millis);
      }
    };
  }

  @Override
  public Socket createSocket(String host, int port) {
    throw unused();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress local, int localPort) {
    throw unused();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) {
    throw unused();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) {
    throw unused();
  }

  private static UnsupportedOperationException unused() {
    return new UnsupportedOperationException("The driver connects its sockets itself");
  }
}
