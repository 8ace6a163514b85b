package dev.tenon.engine.exchange;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.StackGuard;
import java.util.function.Supplier;

/** Says whose fault a failure is. */
final class Failures {
  private Failures() {}

  /** Runs work on the client's request. */
  static <T> T ofRequest(Supplier<T> work) {
    try {
      return StackGuard.guarded(work);
    } catch (TenonException e) {
      throw refusal("the request", e.problem());
    }
  }

  /** Runs work on the upstream's answer. */
  static <T> T ofAnswer(Supplier<T> work) {
    try {
      return StackGuard.guarded(work);
    } catch (TenonException e) {
      throw e.problem().code() == Code.PLUGIN_FAILED
          ? refusal("the upstream's answer", e.problem())
          : ExchangeException.upstream(
              "the upstream's answer cannot be used: " + e.problem().detail());
    }
  }

  static ExchangeException refusal(String what, Problem problem) {
    String pointer = requireNonNullElse(problem.pointer(), "");
    return new ExchangeException(
        problem.code() == Code.PLUGIN_FAILED ? 500 : 400,
        JsonValues.word(problem.code()),
        what
            + " cannot be used: "
            + problem.detail()
            + (pointer.isEmpty() ? "" : " (at " + pointer + ")"));
  }
}
