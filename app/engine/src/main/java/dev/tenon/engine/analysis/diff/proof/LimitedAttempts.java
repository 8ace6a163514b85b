package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.StackGuard;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs work that may hit a limit, which here is no refusal: the question only stays open. */
public final class LimitedAttempts {
  private @Nullable String limit;

  public <T> Optional<T> of(Supplier<T> work) {
    try {
      return Optional.of(StackGuard.guarded(work));
    } catch (TenonException e) {
      if (e.problem().code() != Code.LIMIT_EXCEEDED) {
        throw e;
      }
      limit = e.problem().detail();
      return Optional.empty();
    }
  }

  /** Whether the work came to its end. */
  public boolean run(Runnable work) {
    return of(() -> {
          work.run();
          return true;
        })
        .isPresent();
  }

  /** Why there is no answer. */
  public String reason() {
    return limit == null
        ? "neither a proof nor a witness was found"
        : "a limit was reached: " + limit;
  }
}
