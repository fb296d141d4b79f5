package dev.holdfast.launcher.postgres;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code bin} folder of one PostgreSQL release. */
record Binaries(Path folder, int major) {
  private static final int OLDEST_MAJOR = 15;
  private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

  /** Where packages put a server that is not on the {@code PATH}. */
  private record Location(String parent, String glob) {}

  private static final List<Location> LOCATIONS =
      List.of(
          new Location("/usr/lib/postgresql", "*"),
          new Location("/usr", "pgsql-*"),
          new Location("/opt/homebrew/opt", "postgresql@*"),
          new Location("/usr/local/opt", "postgresql@*"),
          new Location("/Applications/Postgres.app/Contents/Versions", "[0-9]*"));

  /**
   * @param choice a folder, {@code bundled}, or null to prefer what is installed
   * @param dataMajor the version that made the data, which no other major version can read
   */
  static Binaries choose(
      @Nullable String choice, OptionalInt dataMajor, Account account, DataFolder data)
      throws IOException, InterruptedException {
    if (choice == null) {
      for (var folder : installed()) {
        var found = inspect(folder, account).filter(binaries -> binaries.suits(dataMajor));
        if (found.isPresent()) return found.get();
      }
    }
    boolean bundled = choice == null || choice.equals("bundled");
    var folder = bundled ? BundledPostgres.unpack(data) : Path.of(choice).toAbsolutePath();
    var binaries = inspect(folder, account).orElseThrow(() -> unusable(folder));
    if (binaries.suits(dataMajor)) return binaries;
    if (dataMajor.isPresent()) {
      throw new LaunchException(
          "The data in %s needs PostgreSQL %d, not %d; install that version or name it with"
              + " --postgres-bin.",
          data.root(), dataMajor.getAsInt(), binaries.major());
    }
    throw new LaunchException(
        "%s holds PostgreSQL %d, and Holdfast needs %d or later.",
        folder, binaries.major(), OLDEST_MAJOR);
  }

  String program(String name) {
    return folder.resolve(name).toString();
  }

  /** It hands its own folder to a shell, within double quotes. */
  String initdb() {
    if (folder.toString().chars().anyMatch(c -> "$`\"\\".indexOf(c) >= 0)) {
      throw new LaunchException(
          "PostgreSQL cannot create data from %s, as that path has one of $ ` \" \\; choose another"
              + " --data-dir or --postgres-bin.",
          folder);
    }
    return program("initdb");
  }

  private boolean suits(OptionalInt dataMajor) {
    return major >= OLDEST_MAJOR && major == dataMajor.orElse(major);
  }

  /** The one on the {@code PATH}, then each package's releases, newest first. */
  private static List<Path> installed() throws IOException {
    var packaged = new ArrayList<Path>();
    for (var location : LOCATIONS) {
      var parent = Path.of(location.parent());
      if (!Files.isDirectory(parent)) continue;
      try (var releases = Files.newDirectoryStream(parent, location.glob())) {
        releases.forEach(release -> packaged.add(release.resolve("bin")));
      }
    }
    packaged.sort(Comparator.reverseOrder());
    Host.find("postgres").map(Path::getParent).ifPresent(packaged::addFirst);
    return packaged;
  }

  private static Optional<Binaries> inspect(Path folder, Account account)
      throws IOException, InterruptedException {
    if (!Files.isExecutable(folder.resolve("initdb"))) return Optional.empty();
    // By way of env, since setpriv itself still has root's right to enter any folder.
    return account
        .ask("env", folder.resolve("postgres").toString(), "--version")
        .flatMap(output -> VERSION.matcher(output).results().findFirst())
        .map(version -> new Binaries(folder, Integer.parseInt(version.group(1))));
  }

  private static LaunchException unusable(Path folder) {
    return new LaunchException(
        "%s has no postgres and initdb that %s can run; name a folder that has with"
            + " --postgres-bin.",
        folder, Host.isRoot() ? "a user other than root" : "you");
  }
}
