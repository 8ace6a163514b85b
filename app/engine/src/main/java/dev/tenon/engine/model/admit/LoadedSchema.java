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

/** An admitted schema and its evaluator. */
public record LoadedSchema(SchemaGraph graph, Evaluator evaluator) {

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
    SchemaGraph graph = SchemaGraph.load(source, inspector, limits, budget);
    return new LoadedSchema(graph, new Evaluator(graph, limits, budget));
  }

  /** The text that it was read from. */
  public WrittenSchema written() {
    return root().location().written();
  }

  public Schema root() {
    return graph.root();
  }
}
