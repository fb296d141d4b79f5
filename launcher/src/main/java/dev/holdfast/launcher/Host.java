package dev.holdfast.launcher;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine that the launcher runs on. */
public final class Host {
  /** The only address that any part listens on. */
  public static final String LOOPBACK = "127.0.0.1";

  private Host() {}

  public static boolean isMac() {
    return System.getProperty("os.name").startsWith("Mac");
  }

  public static boolean isRoot() {
    // Older JDKs report id 0, and no name, for a user that is missing from /etc/passwd.
    var user = new UnixSystem();
    return user.getUid() == 0 && user.getUsername() != null;
  }

  /** The launcher's own {@code java}, so that every part runs on the same JDK. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Finds a program on the {@code PATH}. */
  public static Optional<Path> find(String program) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program).toAbsolutePath())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }
}
