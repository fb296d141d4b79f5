package dev.holdfast.launcher;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What a user sees of one command. */
public record Outcome(int exitCode, String out, String err) {
  public static Outcome of(Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    int exitCode =
        Holdfast.commandLine()
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Outcome(exitCode, out.toString().strip(), err.toString().strip());
  }

  public static Outcome refusal(String sentence) {
    return new Outcome(1, "", sentence);
  }
}
