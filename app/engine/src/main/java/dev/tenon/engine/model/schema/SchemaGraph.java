package dev.tenon.engine.model.schema;

import dev.tenon.api.Limits;
import dev.tenon.engine.base.limits.Budget;
import java.util.List;

/**
 * A loaded schema.
 *
 * @param schemas all that the root reaches, each after those that apply to the same value as it
 * @param weight an estimate of the bytes that it holds
 */
public record SchemaGraph(Schema root, List<Schema> schemas, long weight) {

  /** Resolves a schema, refusing dangling references, bad patterns and reference cycles. */
  public static SchemaGraph load(
      SchemaSource source, SchemaInspector inspector, Limits limits, Budget budget) {
    return new GraphLoader(source, inspector, budget).load(limits.depth());
  }
}
