package dev.holdfast.launcher.postgres;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.process.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A durable, password-protected PostgreSQL on loopback.
 *
 * @param binaries a {@code bin} folder, {@code bundled}, or null to prefer the installed release
 * @param settings server settings that override Holdfast's defaults
 */
public record PostgresServer(
    DataFolder folder, int port, @Nullable String binaries, Map<String, String> settings) {
  private static final String NAME = "postgres";
  private static final Set<String> FIXED_SETTINGS = Set.of("port", "listen_addresses");

  public PostgresServer {
    for (var name : settings.keySet()) {
      if (FIXED_SETTINGS.contains(name.toLowerCase(Locale.ROOT).replace('-', '_'))) {
        throw new LaunchException(
            "PostgreSQL's %s cannot be set: it listens on loopback, on --base-port plus 4.", name);
      }
    }
  }

  public Superuser superuser() throws IOException {
    return new Superuser(Host.LOOPBACK, port, folder.secrets().get(Superuser.NAME));
  }

  /** Creates the cluster if there is none, and returns the server, ready to be started. */
  public Part prepare(Consumer<String> notices) throws IOException, InterruptedException {
    var data = folder.resolve(NAME);
    var account = Account.forCluster(data);
    var cluster = new Cluster(data, account);
    var release = Binaries.choose(binaries, cluster.major(), account, folder);
    var superuser = superuser();
    if (cluster.major().isEmpty()) cluster.create(release, superuser.password(), folder.log(NAME));
    cluster.configure();
    var program = account.program(data, reachable -> command(release, reachable));
    return new Part(NAME, program, superuser::getsAnAnswer, folder, notices);
  }

  private List<String> command(Binaries release, Path data) {
    var command = new ArrayList<>(List.of(release.program("postgres"), "-D", data.toString()));
    command.addAll(List.of("-h", Host.LOOPBACK, "-p", Integer.toString(port)));
    settings.forEach((name, value) -> command.addAll(List.of("-c", name + "=" + value)));
    return command;
  }
}
