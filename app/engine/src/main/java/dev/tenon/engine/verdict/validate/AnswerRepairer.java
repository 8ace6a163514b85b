package dev.tenon.engine.verdict.validate;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.vendor.compile.GuardedCodec;
import dev.tenon.spi.Place;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the valid answer that a model meant. One that is valid as sent is only respelt.
 *
 * @param contract the schema without its host-filled members
 */
record AnswerRepairer(
    Validation validation,
    LoadedSchema contract,
    @Nullable GuardedCodec codec,
    WrapperNames names,
    JsonReader reader,
    Budget budget) {
  Attempt repair(Attempt asSent, RepairLog log) {
    return respelt(asSent.isValid() ? asSent : repaired(asSent.answer(), log), log);
  }

  /** An answer with its values mended, and what that took. */
  private record Mended(Attempt attempt, RepairLog log) {}

  /** Mends an invalid answer. A wrapper is taken off or put on only if the result is valid. */
  private Attempt repaired(JsonValue sent, RepairLog log) {
    // What the model saw is what it tried to fit, so that is the first schema to repair by.
    LoadedSchema seen = codec == null ? null : codec.vendorSchema();
    ValueRepairer outer = new ValueRepairer(requireNonNullElse(seen, contract), reader, budget);
    RepairLog own = new RepairLog();
    JsonValue answer = outer.repair(sent, own);
    RepairLog decoding = new RepairLog();
    Attempt attempt = decoded(answer, decoding);
    Mended other =
        attempt.isValid() || validation.setsHostValues(attempt) ? null : rewrapped(answer, outer);
    log.addAll(own, UnaryOperator.identity());
    log.addAll(other == null ? decoding : other.log, UnaryOperator.identity());
    return other == null ? attempt : other.attempt;
  }

  private @Nullable Mended rewrapped(JsonValue answer, ValueRepairer outer) {
    JsonValue inner = outer.unwrapped(answer, names);
    Mended unwrapped = ifValid(inner, outer, Slip.WRAPPER);
    if (unwrapped != null) {
      return unwrapped;
    }
    Mended bare = ifValid(wrapped(answer), outer, Slip.BARE_VALUE);
    Mended misnamed = ifValid(wrapped(inner), outer, Slip.WRAPPER, Slip.BARE_VALUE);
    if (bare == null || misnamed == null) {
      return bare == null ? misnamed : bare;
    }
    return JsonValues.same(bare.attempt.filled(), misnamed.attempt.filled()) ? bare : null;
  }

  /**
   * A string that starts as JSON does may be a whole answer that was cut off, and one in place of a
   * list may be prose.
   */
  private @Nullable JsonValue wrapped(@Nullable JsonValue bare) {
    return codec == null
            || bare == null
            || (bare instanceof JsonString text
                && (!TextRepairer.isBareWord(text.getString()) || wantsList()))
        ? null
        : codec.wrapped(bare);
  }

  private boolean wantsList() {
    Types allowed = new TypeInference(budget).allowed(Term.of(contract.root()));
    return allowed.has(Kind.ARRAY) && !allowed.has(Kind.STRING);
  }

  private @Nullable Mended ifValid(@Nullable JsonValue answer, ValueRepairer outer, Slip... slips) {
    if (answer == null) {
      return null;
    }
    RepairLog inside = new RepairLog();
    Attempt attempt = decoded(outer.repair(answer, inside), inside);
    RepairLog log = new RepairLog();
    for (Slip slip : slips) {
      JsonValue unused = log.add(slip, Place.ROOT, attempt.answer());
    }
    log.addAll(inside, UnaryOperator.identity());
    return attempt.isValid() ? new Mended(attempt, log) : null;
  }

  /** The contract knows what a vendor's schema may not: formats, and which members are optional. */
  private Attempt decoded(JsonValue answer, RepairLog log) {
    RepairLog decoding = new RepairLog();
    Attempt attempt = validation.attempt(answer, new TextRepairer(reader, decoding));
    JsonValue decoded = attempt.decoded();
    if (!attempt.isValid() && decoded != null && codec != null && codec.vendorSchema() != null) {
      attempt =
          validation.judged(
              answer, new ValueRepairer(contract, reader, budget).repair(decoded, decoding));
    }
    log.addAll(decoding, place -> locate(answer, place));
    return attempt;
  }

  /** Stays as it is if the respelling would make it invalid, as when two items become equal. */
  private Attempt respelt(Attempt attempt, RepairLog log) {
    JsonValue decoded = attempt.decoded();
    if (!attempt.isValid() || decoded == null || !Respeller.mayChange(decoded)) {
      return attempt;
    }
    RepairLog own = new RepairLog();
    JsonValue changed =
        new Respeller(new ChildRewrite(new TypeInference(budget), budget), own)
            .respell(decoded, Term.of(contract.root()), Place.ROOT);
    Attempt respelt = own.size() == 0 ? attempt : validation.judged(attempt.answer(), changed);
    if (!respelt.isValid()) {
      return attempt;
    }
    log.addAll(own, place -> locate(attempt.answer(), place));
    return respelt;
  }

  private Place locate(JsonValue answer, Place decoded) {
    return codec == null ? decoded : codec.locate(answer, decoded);
  }
}
