package dev.tenon.api;

/** A request that cannot be answered. */
public final class TenonException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Problem problem;

  public TenonException(Problem problem) {
    super(problem.detail());
    this.problem = problem;
  }

  public TenonException(Code code, String detail) {
    this(new Problem(code, detail, null, null, null));
  }

  public TenonException(Code code, String detail, String pointer) {
    this(new Problem(code, detail, pointer, null, null));
  }

  public Problem problem() {
    return problem;
  }
}
