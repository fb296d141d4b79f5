package dev.holdfast.platform.problem;

/** Ends a request with a problem. It has no stack trace: in a drop, refusal is the common case. */
public class ProblemException extends RuntimeException {
  private final Problem problem;

  protected ProblemException(Problem problem) {
    super(problem.detail(), null, false, false);
    this.problem = problem;
  }

  public Problem problem() {
    return problem;
  }
}
