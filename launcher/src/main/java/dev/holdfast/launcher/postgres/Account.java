package dev.holdfast.launcher.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.process.Program;
import dev.holdfast.launcher.process.Signal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The system user that PostgreSQL runs as: the caller, unless that is root, which it refuses. */
final class Account {
  private record Ids(int user, int group) {}

  private static final Path ROOT_FOLDER = Path.of("/");

  /** Null when PostgreSQL runs as the caller. */
  private final @Nullable Ids standIn;

  private Account(@Nullable Ids standIn) {
    this.standIn = standIn;
  }

  /** Under root: whoever owns the cluster already, else {@code postgres}, else {@code nobody}. */
  static Account forCluster(Path cluster) throws IOException, InterruptedException {
    if (!Host.isRoot()) return new Account(null);
    if (Files.exists(cluster) && (int) Files.getAttribute(cluster, "unix:uid") != 0) {
      return new Account(
          new Ids(
              (int) Files.getAttribute(cluster, "unix:uid"),
              (int) Files.getAttribute(cluster, "unix:gid")));
    }
    for (var name : List.of("postgres", "nobody")) {
      var user = outputOf(List.of("id", "-u", name)).map(Long::valueOf);
      var group = outputOf(List.of("id", "-g", name)).map(Long::valueOf);
      if (user.isPresent() && group.isPresent()) {
        return new Account(new Ids(user.get().intValue(), group.get().intValue()));
      }
    }
    throw new LaunchException(
        "PostgreSQL refuses to run as root, and there is no user postgres or nobody to run it as.");
  }

  /** Makes this account the owner of a file, or of a folder and all that is in it. */
  void own(Path path) throws IOException {
    if (standIn == null) return;
    try (var files = Files.walk(path)) {
      for (var file : files.toList()) {
        Files.setAttribute(file, "unix:uid", standIn.user(), NOFOLLOW_LINKS);
        Files.setAttribute(file, "unix:gid", standIn.group(), NOFOLLOW_LINKS);
      }
    }
  }

  /** What a short command prints, or nothing if this account cannot run it. */
  Optional<String> ask(String... command) throws IOException, InterruptedException {
    var switched = new ArrayList<>(switchUser());
    switched.addAll(List.of(command));
    return outputOf(switched);
  }

  /**
   * A PostgreSQL program that works in {@code folder}.
   *
   * <p>The folder may lie below one that this account cannot enter, such as {@code /root}. So root
   * opens it first, and the program reaches it through the inherited descriptor, which bypasses the
   * folders above without a change to their permissions.
   *
   * @param command is given the path by which the program can reach the folder
   */
  Program program(Path folder, Function<Path, List<String>> command) {
    var line = new ArrayList<String>();
    var reachable = folder;
    if (standIn != null && !Host.isMac()) {
      line.addAll(List.of("/bin/sh", "-c", "exec \"$@\" 9<\"$0\"", folder.toString()));
      reachable = Path.of("/proc/self/fd/9");
    }
    line.addAll(switchUser());
    line.addAll(command.apply(reachable));

    var environment = new HashMap<>(System.getenv());
    environment.keySet().removeIf(name -> name.startsWith("PG") || name.startsWith("HOLDFAST_"));
    // Without a valid locale the server fails on macOS with "postmaster became multithreaded".
    environment.put("LC_ALL", "C");
    // To PostgreSQL, INT is a fast shutdown and QUIT an immediate one. KILL would orphan backends.
    return new Program(line, environment, ROOT_FOLDER, Signal.INT, Signal.QUIT);
  }

  /** Unlike {@code su}, these tools replace themselves with the program, keeping the process id. */
  private List<String> switchUser() {
    if (standIn == null) return List.of();
    var user = Integer.toUnsignedString(standIn.user());
    var group = Integer.toUnsignedString(standIn.group());
    if (Host.isMac()) return List.of("/usr/sbin/chroot", "-u", user, "-g", group, "-G", group, "/");
    if (Host.find("setpriv").isEmpty()) {
      throw new LaunchException(
          "Running as root needs setpriv, from util-linux; install it or run as an ordinary user.");
    }
    return List.of("setpriv", "--reuid=" + user, "--regid=" + group, "--clear-groups");
  }

  private static Optional<String> outputOf(List<String> command)
      throws IOException, InterruptedException {
    var process =
        new ProcessBuilder(command)
            .directory(ROOT_FOLDER.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    var output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    return process.waitFor() == 0 ? Optional.of(output) : Optional.empty();
  }
}
