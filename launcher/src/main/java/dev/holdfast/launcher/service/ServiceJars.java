package dev.holdfast.launcher.service;

import dev.holdfast.launcher.Installation;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import dev.holdfast.launcher.process.Program;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A stack's own copy of the services' code, so that a build never changes what it runs or restarts.
 * The copy is unpacked, because classes load faster from plain jars than from nested ones.
 */
public record ServiceJars(DataFolder folder) implements Closeable {
  public void unpack(Service service) throws IOException, InterruptedException {
    var built = Installation.bootJar(service.module());
    if (Files.notExists(built)) {
      throw new LaunchException("%s is missing; build it with mvn package.", built);
    }
    var home = root().resolve(service.module());
    Folders.deleteIfExists(home);
    var arguments =
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Djarmode=tools",
            "-jar",
            built.toString(),
            "extract",
            "--destination",
            home.toString());
    Program.java(arguments, Map.of(), folder.root())
        .run("unpack " + built, folder.log(service.partName(1)));
  }

  Path jar(Service service) throws IOException {
    var name = Installation.bootJar(service.module()).getFileName();
    return root().resolve(service.module()).resolve(name);
  }

  @Override
  public void close() throws IOException {
    Folders.deleteIfExists(root());
  }

  private Path root() throws IOException {
    return folder.runFile("services");
  }
}
