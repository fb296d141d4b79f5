package dev.holdfast.launcher;

import com.google.errorprone.annotations.FormatMethod;

/** A problem that the user can fix. The message is one sentence, shown without a stack trace. */
public final class LaunchException extends RuntimeException {
  @FormatMethod
  public LaunchException(String format, Object... arguments) {
    super(format.formatted(arguments));
  }
}
