package dev.tenon.engine.verdict.validate;

import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.evaluate.PlacedError;
import dev.tenon.engine.verdict.hostfilled.HostFilled;
import dev.tenon.engine.verdict.rules.BusinessRules;
import jakarta.json.JsonValue;
import java.util.List;

/**
 * All that one side of a contract holds an instance to.
 *
 * @param shown the schema without its host-filled members, which is all that a model may hear of
 */
public record InstanceChecks(
    LoadedSchema schema, LoadedSchema shown, HostFilled hostFilled, BusinessRules rules) {

  /** For a schema alone. */
  public InstanceChecks(LoadedSchema schema) {
    this(schema, schema, HostFilled.NONE, BusinessRules.NONE);
  }

  /**
   * The schema's errors that a model may be told, given its answer and what the host made of it.
   */
  List<PlacedError> tellable(JsonValue answer, JsonValue filled, Budget budget) {
    List<PlacedError> own = shown.evaluator().explain(answer, budget);
    return !own.isEmpty()
        ? own
        : schema.evaluator().explain(filled, budget).stream()
            .filter(finding -> !hostFilled.covers(finding.place()))
            .map(
                finding ->
                    new PlacedError(
                        finding.place(),
                        hostFilled.reworded(finding.violation(), List.of()),
                        finding.schema()))
            .toList();
  }

  /** The whole schema's rejection, in words that keep the host's members apart from the answer. */
  Verdict.Rejected reworded(
      Verdict.Rejected rejected, JsonValue answer, boolean revealKeys, Budget budget) {
    if (hostFilled.isEmpty()) {
      return rejected;
    }
    List<Violation> own =
        shown.evaluator().check(answer, revealKeys, budget) instanceof Verdict.Rejected seen
            ? seen.errors()
            : List.of();
    return new Verdict.Rejected(
        rejected.errors().stream().map(error -> hostFilled.reworded(error, own)).toList(),
        rejected.truncated(),
        null,
        null);
  }
}
