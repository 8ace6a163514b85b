package dev.tenon.testkit;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Change;
import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.spi.Trait;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Optional;
import java.util.function.Supplier;

/** One contract compiled for one revision, and the laws that must hold for it. */
final class ContractChecks {
  private final AdmittedContract contract;
  private final AdmittedContract secondEngine;
  private final CompileResult result;
  private final ValidateOptions options;

  /**
   * Compiles twice, and checks the output.
   *
   * @throws TenonException if the contract is invalid, or the profile refuses it
   */
  ContractChecks(RevisionUnderTest tested, JsonObject document) {
    JsonObject completed = tested.completed(document);
    contract = tested.engine().admit(completed);
    secondEngine = tested.secondEngine().admit(completed);
    options = ValidateOptions.DEFAULTS.withProfile(tested.name());
    result = answered(() -> contract.compile(tested.name()));
    CompileResult again = answered(() -> secondEngine.compile(tested.name()));
    // Unlike equality, the text depends on the order of members.
    if (!result.toString().equals(again.toString())) {
      throw new ProfileViolation(
          "two fresh engines give different output", result + "\nand " + again);
    }
    TraitChecks.check(tested.revision(), result.schema(), Json.members(result.envelopes(), "tool"));
    boolean leftOut =
        tested.revision().get(Trait.NO_EMPTY_OBJECTS)
            && Json.members(result.schema(), "properties").isEmpty();
    result
        .envelopes()
        .forEach(
            (name, envelope) -> {
              if (!leftOut && !carries(envelope, result.schema())) {
                throw new ProfileViolation(
                    "the envelope " + name + " does not carry the schema", envelope);
              }
            });
  }

  /** Whether the schema stands somewhere in the value, as itself or as JSON text. */
  private static boolean carries(JsonValue value, JsonObject schema) {
    if (value instanceof JsonObject object) {
      return object.equals(schema)
          || object.values().stream().anyMatch(each -> carries(each, schema));
    }
    return value instanceof JsonArray items
        ? items.stream().anyMatch(each -> carries(each, schema))
        : value instanceof JsonString text && text.getString().equals(schema.toString());
  }

  CompileResult result() {
    return result;
  }

  boolean isValid(JsonValue instance) {
    return secondEngine.validate(instance, ValidateOptions.DEFAULTS) instanceof Verdict.Accepted;
  }

  /**
   * The round-trip law: decoding an encoded instance gives it back. The engine itself refuses an
   * encoding that does not fit the vendor's schema.
   *
   * @return the valid instance in the vendor's shape, or nothing if a reported narrowing bars it
   */
  Optional<JsonValue> roundTrip(JsonValue instance) {
    Verdict encoded = answered(() -> contract.encode(instance, options));
    if (encoded instanceof Verdict.Rejected rejected
        && rejected.getCode() == Code.NOT_EXPRESSIBLE
        && result.changes().stream().anyMatch(each -> each.effect() == Change.Effect.NARROWED)) {
      return Optional.empty();
    }
    JsonValue answer =
        carried(encoded)
            .orElseThrow(
                () ->
                    new ProfileViolation(
                        "a valid instance is not encoded, and no narrowing was reported", encoded));
    // The other engine decodes, as another replica would. Repair must find nothing to do.
    for (ValidateOptions each : new ValidateOptions[] {options, options.withRepair()}) {
      Verdict back = decoded(secondEngine, answer, each.withBinding(result.binding()));
      if (!JsonValues.same(instance, carried(back).orElse(null))) {
        throw new ProfileViolation(
            "an encoded instance does not come back", answer + " gives " + back);
      }
    }
    return Optional.of(answer);
  }

  /**
   * The soundness law: any answer gets a verdict, and one that is accepted satisfies the contract.
   */
  Verdict judge(JsonValue answer) {
    decoded(contract, answer, options);
    Verdict verdict = decoded(contract, answer, options.withFeedback());
    if (verdict instanceof Verdict.Accepted && carried(verdict).filter(this::isValid).isEmpty()) {
      throw new ProfileViolation("an accepted answer breaks the contract", verdict);
    }
    return verdict;
  }

  /** The verdict on an answer, which is the same whether it comes as a tree or as text. */
  private static Verdict decoded(AdmittedContract by, JsonValue answer, ValidateOptions options) {
    Verdict onTree = answered(() -> by.validate(answer, options));
    Verdict onText = answered(() -> by.validate(JsonValues.bytes(answer), options));
    if (!onText.toString().equals(onTree.toString())) {
      throw new ProfileViolation(
          "an answer's text and tree get different verdicts", onText + "\nand " + onTree);
    }
    return onTree;
  }

  static Optional<JsonValue> carried(Verdict verdict) {
    return Optional.ofNullable(
        verdict instanceof Verdict.Accepted accepted ? accepted.instance() : null);
  }

  private static <T> T answered(Supplier<T> operation) {
    try {
      return operation.get();
    } catch (TenonException e) {
      if (e.problem().code() == Code.NOT_COMPILABLE) {
        throw e;
      }
      throw new ProfileViolation(
          "a request fails with " + e.problem().code(), e.problem().detail());
    }
  }
}
