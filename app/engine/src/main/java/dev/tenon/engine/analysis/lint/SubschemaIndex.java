package dev.tenon.engine.analysis.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaSource;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Every subschema of a contract, with its place there and the graph that judges by it. */
final class SubschemaIndex {
  /** What a schema is called while {@link #withDefinitions} has it among the resources. */
  private static final String SELF = "tenon-lint-subject";

  private record Home(LoadedSchema graph, String pointer) {}

  private final Contract contract;
  private final Limits limits;
  private final Map<Schema, Home> homes = new HashMap<>();
  private final Map<String, Schema> byPointer = new LinkedHashMap<>();
  private final List<LoadedSchema> graphs = new ArrayList<>();

  SubschemaIndex(LoadedContract loaded, LoadedContract shown, Limits limits) {
    this.contract = loaded.contract();
    this.limits = limits;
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
    return (at.document().isEmpty() || at.document().equals(SELF)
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
    index(graph, this::isAuthored);
    withDefinitions(graph, pointer)
        .ifPresent(
            wider -> {
              add(wider, pointer);
              index(wider, schema -> schema.location().document().equals(SELF));
            });
  }

  private void index(LoadedSchema graph, Predicate<Schema> wanted) {
    graph.graph().schemas().stream()
        .filter(wanted)
        .forEach(schema -> byPointer.putIfAbsent(pointer(schema), schema));
  }

  /**
   * Loading follows references from the root, so the definitions that nothing refers to are loaded
   * under a root that is made to refer to them.
   */
  private Optional<LoadedSchema> withDefinitions(LoadedSchema graph, String pointer) {
    Map<String, JsonValue> references = new LinkedHashMap<>();
    for (Schema schema : graph.graph().schemas()) {
      for (String keyword : List.of("$defs", "definitions")) {
        if (schema.location().document().isEmpty()
            && schema.annotation(keyword) instanceof JsonObject definitions) {
          String holder = schema.location().child(keyword).pointer();
          definitions.keySet().stream()
              .map(name -> Pointers.child(holder, name))
              .filter(place -> !byPointer.containsKey(pointer + place))
              .forEach(
                  place -> references.put(Integer.toString(references.size()), reference(place)));
        }
      }
    }
    if (references.isEmpty()) {
      return Optional.empty();
    }
    SchemaSource source =
        new SchemaSource(
            Trees.object().add("properties", Trees.object(references)).build(),
            pointer,
            contract.dialect(),
            contract.assertFormats(),
            Trees.JSON
                .createObjectBuilder(contract.resources())
                .add(SELF, graph.root().source())
                .build());
    try {
      return Optional.of(LoadedSchema.admit(source, limits, new Budget(limits.work())));
    } catch (TenonException e) {
      // Unused definitions need not resolve, and the contract is sound without them.
      return Optional.empty();
    }
  }

  private static JsonValue reference(String pointer) {
    String fragment = URLEncoder.encode(pointer, UTF_8).replace("+", "%20").replace("%2F", "/");
    return Trees.object().add("$ref", SELF + "#" + fragment).build();
  }
}
