package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;

/** Ends a migration with a rejection. It is an ordinary answer, so it has no stack trace. */
final class MigrationRejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Verdict.Rejected verdict;

  MigrationRejection(Verdict.Rejected verdict) {
    super(null, null, false, false);
    this.verdict = verdict;
  }

  MigrationRejection(Verdict.Stage stage, Code code, String pointer, String message) {
    this(new Verdict.Rejected(new Violation(code, pointer, message)).at(stage));
  }

  Verdict.Rejected verdict() {
    return verdict;
  }
}
