package dev.tenon.engine.validate;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.evaluate.Finding;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.rules.BusinessRules;
import dev.tenon.engine.rules.HostFilled;
import jakarta.json.JsonValue;
import java.util.List;

/**
 * All that one side of a contract holds an instance to.
 *
 * @param shown the schema without its host-filled members, which is all that a model may hear of
 */
public record Rulebook(
    LoadedSchema schema, LoadedSchema shown, HostFilled hostFilled, BusinessRules rules) {

  /** For a schema alone. */
  public Rulebook(LoadedSchema schema) {
    this(schema, schema, HostFilled.NONE, BusinessRules.NONE);
  }

  /**
   * The schema's errors that a model may be told, given its answer and what the host made of it.
   */
  List<Finding> tellable(JsonValue answer, JsonValue filled, Budget budget) {
    List<Finding> own = shown.evaluator().explain(answer, budget);
    return !own.isEmpty()
        ? own
        : schema.evaluator().explain(filled, budget).stream()
            .filter(finding -> !hostFilled.covers(finding.place()))
            .toList();
  }
}
