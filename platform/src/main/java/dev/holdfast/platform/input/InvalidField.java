package dev.holdfast.platform.input;

import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;

/** A value that a request may not have. It becomes a 400 that names the field. */
public final class InvalidField extends ProblemException {
  private final String field;
  private final String complaint;

  /** Reads as a sentence: {@code new InvalidField("quantity", "must be at least 1")}. */
  public InvalidField(String field, String complaint) {
    super(Problem.invalid(field, complaint));
    this.field = field;
    this.complaint = complaint;
  }

  public String field() {
    return field;
  }

  public String complaint() {
    return complaint;
  }
}
