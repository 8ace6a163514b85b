package dev.tenon.engine.diff.proof;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Descent;
import dev.tenon.engine.shape.Typing;
import jakarta.json.JsonArray;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the part of an instance that its schema declares, as {@link Scope} defines that. */
public final class Declared {
  private final LoadedSchema schema;
  private final Typing typing;
  private final Budget budget;
  private final Map<Schema, Set<String>> named = new HashMap<>();

  public Declared(LoadedSchema schema, Budget budget) {
    this.schema = schema;
    this.typing = new Typing(budget);
    this.budget = budget;
  }

  /** The instance without its undeclared members, at any depth. */
  public JsonValue part(JsonValue instance) {
    return part(instance, List.of(schema.root()), true);
  }

  private JsonValue part(JsonValue value, Collection<Schema> schemas, boolean root) {
    if (!Kind.of(value).isContainer()) {
      return value;
    }
    Set<Schema> applying = Scope.closure(schemas, each -> applying(each, value), budget);
    if (applying.stream().anyMatch(Scope::spellsOutValues)) {
      return value;
    }
    if (value instanceof JsonArray items) {
      List<JsonValue> kept = new ArrayList<>();
      for (JsonValue item : items) {
        kept.add(
            below(item, Descent.toItem(kept.size(), true, typing, budget), applying, Kind.ARRAY));
      }
      return Trees.array(kept);
    }
    boolean lists =
        (root || applying.stream().anyMatch(Scope::listsMembers))
            && applying.stream().noneMatch(Scope::isMap);
    JsonObjectBuilder kept = Trees.object();
    value
        .asJsonObject()
        .forEach(
            (name, member) -> {
              if (!lists
                  || applying.stream()
                      .anyMatch(each -> Scope.declares(each, named(each), name, budget))) {
                kept.add(
                    name,
                    below(
                        member,
                        Descent.toMember(name, true, typing, budget),
                        applying,
                        Kind.OBJECT));
              }
            });
    return kept.build();
  }

  private JsonValue below(JsonValue child, Descent descent, Set<Schema> applying, Kind parent) {
    budget.spend(10);
    return Kind.of(child).isContainer()
        ? part(child, Scope.below(applying, term -> descent.from(term, List.of()), parent), false)
        : child;
  }

  private List<Schema> applying(Schema parent, JsonValue value) {
    return parent.keywords().inPlace().stream()
        .filter(
            each ->
                !Set.of("anyOf", "oneOf").contains(each.holder())
                    || schema.evaluator().accepts(each, value, budget))
        .toList();
  }

  private Set<String> named(Schema each) {
    return named.computeIfAbsent(each, key -> key.keywords().objects().named());
  }
}
