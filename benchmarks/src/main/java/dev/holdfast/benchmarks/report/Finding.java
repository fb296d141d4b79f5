package dev.holdfast.benchmarks.report;

import java.time.Duration;
import java.util.Locale;

/** A result in words, and whether it meets its target. Both are empty if it has none. */
public record Finding(String what, String measured, String target, String verdict) {
  private static final String FAILED = "FAILED";

  public static Finding of(String what, String measured) {
    return new Finding(what, measured, "", "");
  }

  public static Finding of(String what, String measured, String target, boolean met) {
    return new Finding(what, measured, target, met ? "met" : "MISSED");
  }

  public static Finding of(String what, Duration time, Duration target) {
    return of(what, text(time), "within " + text(target), time.compareTo(target) <= 0);
  }

  /** A run that broke down or gave a wrong answer. */
  public static Finding failure(String what, RuntimeException cause) {
    return new Finding(what, String.valueOf(cause.getMessage()), "", FAILED);
  }

  public static String text(Duration time) {
    double millis = time.toNanos() / 1e6;
    return millis < 1000 ? decimal(millis, 1) + " ms" : decimal(millis / 1000, 1) + " s";
  }

  public static String decimal(double number, int places) {
    return String.format(Locale.ROOT, "%,." + places + "f", number);
  }

  public Finding noting(String note) {
    return new Finding(what, measured + " (" + note + ")", target, verdict);
  }

  boolean isFailure() {
    return verdict.equals(FAILED);
  }
}
