package dev.holdfast.launcher;

import com.google.errorprone.annotations.FormatMethod;
import org.jspecify.annotations.Nullable;

/** A problem that the user can fix. The message is one sentence, shown without a stack trace. */
public final class LaunchException extends RuntimeException {
  @FormatMethod
  public LaunchException(String format, @Nullable Object... arguments) {
    super(String.format(format, arguments));
  }
}
