package dev.tenon.server.http;

import java.util.logging.Logger;
import java.util.stream.Stream;

/** Logs failures that nobody expected. */
public final class FailureLog {
  private static final Logger LOG = Logger.getLogger(FailureLog.class.getName());
  private static final int CAUSES = 5;
  private static final int FRAMES = 25;

  private FailureLog() {}

  /** Logs where the failure arose, and gives the problem to answer with. */
  public static ProblemDocument report(Throwable failure) {
    LOG.severe(trace(failure));
    return ProblemDocument.of(500);
  }

  /** Lists only classes and frames, because any message may quote the instance. */
  static String trace(Throwable failure) {
    StringBuilder trace = new StringBuilder("A request failed unexpectedly");
    Throwable cause = failure;
    for (int level = 0; cause != null && level < CAUSES; level++, cause = cause.getCause()) {
      trace.append("\nCaused by ").append(cause.getClass().getName());
      Stream.of(cause.getStackTrace())
          .limit(FRAMES)
          .forEach(frame -> trace.append("\n\tat ").append(frame));
    }
    return trace.toString();
  }
}
