package dev.tenon.engine.model.admit;

import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.evaluate.Evaluator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaGraph;
import dev.tenon.engine.model.schema.SchemaInspector;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.WrittenSchema;
import org.jspecify.annotations.Nullable;

/** An admitted schema and its evaluator. */
public final class LoadedSchema {
  private final SchemaGraph graph;
  private final Limits limits;
  private volatile @Nullable Evaluator evaluator;

  private LoadedSchema(SchemaGraph graph, Limits limits, Budget budget) {
    this.graph = graph;
    this.limits = limits;
    // Many are never asked for a verdict. But running out of work must refuse the schema now.
    this.evaluator = Evaluator.spendsOn(graph) ? new Evaluator(graph, limits, budget) : null;
  }

  /** Checks a schema against its meta-schema, resolves it and compiles it. */
  public static LoadedSchema admit(SchemaSource source, Limits limits, Budget budget) {
    return load(source, new MetaSchemaCheck(source, limits, budget), limits, budget);
  }

  /** The input schema of a contract that was admitted before, and borrows no trusted schema. */
  public static LoadedSchema reload(Contract admitted, Limits limits, Budget budget) {
    SchemaSource source = MemberReader.source(admitted, admitted.schema(), "");
    return load(source, SchemaInspector.TRUSTING, limits, budget);
  }

  static LoadedSchema load(
      SchemaSource source, SchemaInspector inspector, Limits limits, Budget budget) {
    return new LoadedSchema(SchemaGraph.load(source, inspector, limits, budget), limits, budget);
  }

  public SchemaGraph graph() {
    return graph;
  }

  /** Two threads may both make it, to no harm. */
  public Evaluator evaluator() {
    Evaluator known = evaluator;
    if (known == null) {
      known = new Evaluator(graph, limits, new Budget(limits.work()));
      evaluator = known;
    }
    return known;
  }

  /** The text that it was read from. */
  public WrittenSchema written() {
    return root().location().written();
  }

  public Schema root() {
    return graph.root();
  }
}
