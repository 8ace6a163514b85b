package dev.tenon.kafka;

/**
 * Fails the task for a cause that is not the record's fault, so that the record is read again after
 * a restart. It is an {@link Error} because with {@code errors.tolerance=all} Connect skips the
 * record on every {@link Exception}, even a retriable one once its retries are over.
 */
final class TaskFailure extends Error {
  private static final long serialVersionUID = 1;

  TaskFailure(String message) {
    super(message);
  }
}
