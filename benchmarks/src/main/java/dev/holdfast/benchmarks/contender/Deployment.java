package dev.holdfast.benchmarks.contender;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.postgres.Superuser;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.stack.Stack;
import dev.holdfast.launcher.stack.StackOptions;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A contender that is ready for orders. */
public record Deployment(Contender contender, StackOptions options, Closeable processes)
    implements Closeable {

  public static Deployment start(
      Contender contender, StackOptions options, Consumer<String> notices)
      throws IOException, InterruptedException {
    var processes =
        contender == Contender.HOLDFAST
            ? Stack.start(options, notices)
            : PeerProcesses.start(contender, options, notices);
    return new Deployment(contender, options, processes);
  }

  public DataFolder folder() {
    return options.folder();
  }

  public Ports ports() {
    return options.ports();
  }

  /** A peer is one process, which serves every route at order-service's address. */
  public List<URI> replicas(Service service) {
    if (contender != Contender.HOLDFAST) return List.of(Service.ORDER.url(ports(), 1));
    return IntStream.rangeClosed(1, options.replicas())
        .mapToObj(replica -> service.url(ports(), replica))
        .toList();
  }

  /**
   * Makes each flush of PostgreSQL's log take this much longer, with no restart to warm up from.
   */
  public void delayCommits(int micros) throws IOException {
    var password = folder().secrets().get(Superuser.NAME);
    var superuser = new Superuser(Host.LOOPBACK, ports().postgres(), password);
    try (var connection = superuser.connect();
        var sql = connection.createStatement()) {
      sql.execute("ALTER SYSTEM SET commit_siblings = 0");
      sql.execute("ALTER SYSTEM SET commit_delay = " + micros);
      sql.execute("SELECT pg_reload_conf()");
    } catch (SQLException e) {
      throw new LaunchException("Could not set commit_delay (%s).", e.getMessage());
    }
  }

  @Override
  public void close() throws IOException {
    processes.close();
  }
}
