package dev.tenon.engine.verdict.validate;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.vendor.compile.GuardedCodec;
import dev.tenon.spi.Place;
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
    JsonReader reader,
    Budget budget) {
  Attempt repair(Attempt asSent, RepairLog log) {
    return respelt(asSent.isValid() ? asSent : repaired(asSent.answer(), log), log);
  }

  /** Mends an invalid answer. A wrapper is taken off only if what it holds is then valid. */
  private Attempt repaired(JsonValue sent, RepairLog log) {
    // What the model saw is what it tried to fit, so that is the first schema to repair by.
    LoadedSchema seen = codec == null ? null : codec.vendorSchema();
    ValueRepairer outer = new ValueRepairer(requireNonNullElse(seen, contract), reader, budget);
    RepairLog own = new RepairLog();
    Attempt attempt = repaired(outer.repair(sent, own), own, seen != null);
    JsonValue inner =
        attempt.isValid() || validation.setsHostValues(attempt)
            ? null
            : outer.unwrapped(attempt.answer(), codec == null ? "" : codec.toolName());
    if (inner != null) {
      RepairLog inside = new RepairLog();
      Attempt unwrapped = repaired(outer.repair(inner, inside), inside, seen != null);
      if (unwrapped.isValid()) {
        JsonValue unused = own.add(Slip.WRAPPER, Place.ROOT, unwrapped.answer());
        own.addAll(inside, UnaryOperator.identity());
        attempt = unwrapped;
      }
    }
    log.addAll(own, UnaryOperator.identity());
    return attempt;
  }

  /** The contract knows what a vendor's schema may not: formats, and which members are optional. */
  private Attempt repaired(JsonValue answer, RepairLog log, boolean byContractToo) {
    RepairLog decoding = new RepairLog();
    Attempt attempt = validation.attempt(answer, new TextRepairer(reader, decoding));
    JsonValue decoded = attempt.decoded();
    if (!attempt.isValid() && decoded != null && byContractToo) {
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
        new Respeller(new TypeInference(budget), budget, own)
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
