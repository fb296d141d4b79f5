package dev.holdfast.benchmarks.load;

import static java.util.stream.Collectors.joining;

import dev.holdfast.launcher.Installation;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.process.Program;
import dev.holdfast.launcher.process.Signal;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sends load with wrk, which takes little of the cores that it shares with what it measures.
 *
 * @param folder holds wrk's files, and the pid files of the processes to meter
 */
public record Wrk(DataFolder folder, Progress progress) {
  private static final String SCRIPT = "post.lua";

  /** A counted run keeps the ids of its orders for a later one with {@code {{id}}} in its path. */
  public Run send(Load load, Pace pace) throws IOException, InterruptedException {
    Files.writeString(folder.resolve(SCRIPT), Installation.resource(Wrk.class, SCRIPT));
    Files.write(folder.resolve("secrets/tokens"), load.tokens());
    // wrk has a thread for each replica, and its threads cannot share a count.
    int threads = pace.requests() > 0 ? 1 : pace.connections();
    var replicas = load.replicas().stream().limit(threads).toList();
    var command =
        List.of(
            "wrk",
            "--threads=" + replicas.size(),
            "--connections=" + pace.connections(),
            "--duration=" + pace.longestSeconds(),
            "--timeout=60",
            "--script=" + SCRIPT,
            replicas.getFirst().toString());
    var wrk =
        new Program(
            command, environment(load, pace, replicas), folder.root(), Signal.INT, Signal.KILL);
    var log = folder.log("wrk");
    var result = folder.resolve("result.json");
    Files.deleteIfExists(result);

    var meter = new Meter(folder);
    progress.during(pace.label(), pace.seconds(), () -> wrk.run("run wrk", log));
    var cpu = meter.cpuMicrosSinceStart();

    var run = JsonMapper.shared().readValue(Files.readString(result), Run.class).withCpu(cpu);
    if (run.errors() > 0 || run.answered() == run.answered(503)) {
      throw new LaunchException(
          "%d answers of %s were errors; see %s.", run.errors(), run.statuses(), log);
    }
    // Lets the requests that were cut off finish, so that they do not load the next run.
    Thread.sleep(200 + (run.sent() - run.answered()) * run.micros() / 1000 / run.answered());
    return run;
  }

  private static Map<String, String> environment(Load load, Pace pace, List<URI> replicas) {
    var variables = new HashMap<>(System.getenv());
    variables.put("LOAD_NAME", UUID.randomUUID().toString().substring(0, 8));
    variables.put("LOAD_REPLICAS", replicas.stream().map(URI::getAuthority).collect(joining(" ")));
    variables.put("LOAD_PATH", load.path());
    variables.put("LOAD_HEADERS", pace.waits() ? "" : "Prefer: respond-async\r\n");
    variables.put("LOAD_BODY", load.body());
    variables.put("LOAD_REQUESTS", Long.toString(pace.requests()));
    variables.put("LOAD_ARRIVALS", Integer.toString(pace.arrivals()));
    return variables;
  }
}
