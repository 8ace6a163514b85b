package dev.tenon.engine.analysis.lint;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Contract;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every subschema that a contract uses, with its place there and the graph that judges by it. */
final class SubschemaIndex {
  private record Home(LoadedSchema graph, String pointer) {}

  private final Contract contract;
  private final Map<Schema, Home> homes = new HashMap<>();
  private final Map<String, Schema> byPointer = new LinkedHashMap<>();
  private final List<LoadedSchema> graphs = new ArrayList<>();

  SubschemaIndex(LoadedContract loaded, LoadedContract shown) {
    this.contract = loaded.contract();
    list(loaded.input(), "/schema");
    if (loaded.output() != null) {
      list(loaded.output(), "/outputSchema");
    }
    if (!homes.containsKey(shown.input().root())) {
      add(shown.input(), "/schema");
    }
  }

  /** One schema for each place that the contract's author wrote. */
  Collection<Schema> schemas() {
    return byPointer.values();
  }

  List<LoadedSchema> graphs() {
    return graphs;
  }

  /** Whether the author wrote it, as opposed to a meta-schema that the contract refers to. */
  boolean isAuthored(Schema schema) {
    String document = schema.location().document();
    return document.isEmpty() || contract.resources().containsKey(document);
  }

  String pointer(Schema schema) {
    Location at = schema.location();
    return (at.document().isEmpty()
            ? home(schema).pointer()
            : Pointers.child("/resources", at.document()))
        + at.pointer();
  }

  boolean accepts(Schema schema, JsonValue value, Budget budget) {
    return home(schema).graph().evaluator().accepts(schema, value, budget);
  }

  private Home home(Schema schema) {
    return requireNonNull(homes.get(schema), "a schema of another contract");
  }

  private void add(LoadedSchema graph, String pointer) {
    Home home = new Home(graph, pointer);
    graphs.add(graph);
    graph.graph().schemas().forEach(schema -> homes.put(schema, home));
  }

  private void list(LoadedSchema graph, String pointer) {
    add(graph, pointer);
    graph.graph().schemas().stream()
        .filter(this::isAuthored)
        .forEach(schema -> byPointer.putIfAbsent(pointer(schema), schema));
  }
}
