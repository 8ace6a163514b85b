package dev.tenon.engine.admit;

import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.engine.evaluate.Evaluator;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.schema.Inspector;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.SchemaGraph;
import dev.tenon.engine.schema.SchemaSource;

/** An admitted schema and its evaluator. */
public record LoadedSchema(SchemaGraph graph, Evaluator evaluator) {

  /** Checks a schema against its meta-schema, resolves it and compiles it. */
  public static LoadedSchema admit(SchemaSource source, Limits limits, Budget budget) {
    return load(source, new MetaCheck(source, limits, budget), limits, budget);
  }

  /** The input schema of a contract that was admitted before, and borrows no trusted schema. */
  public static LoadedSchema reload(Contract admitted, Limits limits, Budget budget) {
    SchemaSource source = MemberReader.source(admitted, admitted.schema(), "");
    return load(source, Inspector.TRUSTING, limits, budget);
  }

  static LoadedSchema load(SchemaSource source, Inspector inspector, Limits limits, Budget budget) {
    SchemaGraph graph = SchemaGraph.load(source, inspector, limits, budget);
    return new LoadedSchema(graph, new Evaluator(graph, limits, budget));
  }

  public Schema root() {
    return graph.root();
  }
}
