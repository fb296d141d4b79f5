package dev.holdfast.launcher.postgres;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Installation;
import dev.holdfast.launcher.folder.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.OptionalInt;

/** PostgreSQL's data directory. */
record Cluster(Path folder, Account account) {
  private static final String DEFAULTS = "holdfast.conf";

  /** The major version that made the cluster, or nothing if it is yet to be made. */
  OptionalInt major() throws IOException {
    var file = folder.resolve("PG_VERSION");
    return Files.notExists(file)
        ? OptionalInt.empty()
        : OptionalInt.of(Integer.parseInt(Files.readString(file).strip()));
  }

  /** Works in a draft, so that being killed half way leaves no broken cluster behind. */
  void create(Binaries binaries, String password, Path log)
      throws IOException, InterruptedException {
    var draft = Path.of(folder + ".draft");
    Folders.deleteIfExists(draft);
    try {
      Files.writeString(Folders.makePrivate(draft).resolve("password"), password);
      account.own(draft);
      account
          .program(draft, reachable -> initdb(binaries, reachable))
          .run("create PostgreSQL's data", log);
      var data = draft.resolve("data");
      Files.writeString(data.resolve("postgresql.conf"), "include '" + DEFAULTS + "'\n", APPEND);
      install("pg_hba.conf", data);
      Files.move(data, folder, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Folders.deleteIfExists(draft);
    }
  }

  /** Brings the defaults up to date. Being in a file, they yield to {@code ALTER SYSTEM}. */
  void configure() throws IOException {
    // A folder that root copied or restored belongs to root.
    if (Host.isRoot() && (int) Files.getAttribute(folder, "unix:uid") == 0) account.own(folder);
    install(DEFAULTS, Folders.makePrivate(folder));
  }

  private void install(String resource, Path data) throws IOException {
    var file = data.resolve(resource);
    Files.deleteIfExists(file);
    account.own(
        Files.writeString(file, Installation.resource(Cluster.class, resource), CREATE_NEW));
  }

  private static List<String> initdb(Binaries binaries, Path draft) {
    return List.of(
        binaries.initdb(),
        "--pgdata=" + draft.resolve("data"),
        "--username=" + Superuser.NAME,
        "--pwfile=" + draft.resolve("password"),
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        // Plain C would fold the case of ASCII letters only.
        "--locale=" + (Host.isMac() ? "en_US.UTF-8" : "C.UTF-8"),
        "--no-instructions");
  }
}
