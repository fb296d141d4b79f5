package dev.holdfast.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that the build left around the launcher, whether it runs from its jar or classes. */
public final class Installation {
  private Installation() {}

  /** The launcher's libraries, from a list, since {@code lib} also keeps those of older builds. */
  public static List<Path> libraries() throws IOException {
    var classPath = Files.readString(buildFolder().resolve("libraries.classpath")).strip();
    return Stream.of(classPath.split(File.pathSeparator)).map(buildFolder()::resolve).toList();
  }

  /** The runnable jar of a module such as {@code order-service}. */
  public static Path bootJar(String module) {
    return buildFolder().resolve("../../%1$s/target/%1$s-boot.jar".formatted(module)).normalize();
  }

  /** The text of a resource in the package of {@code neighbour}. */
  public static String resource(Class<?> neighbour, String name) throws IOException {
    try (var in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static Path buildFolder() {
    try {
      var code = Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      return requireNonNull(Path.of(code).getParent());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
