package dev.tenon.engine.diff.proof;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.ObjectBuilder;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Descent;
import dev.tenon.engine.shape.Typing;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the part of an instance that its schema declares, as {@link Scope} defines that. */
public final class Declared {
  /** The way to a member, by its name, or to an item, by its index. */
  private record Way(Set<Schema> applying, Object part) {}

  /** How many schemas the remembered ways may hold. */
  private static final int ROOM = 100_000;

  /** A deeper instance is nearly all containers, each of which was built for it and is copied. */
  private static final int SHALLOW = 16;

  private static final int STEPS_WHEN_DEEP = 100;

  private final LoadedSchema schema;
  private final Typing typing;
  private final Budget budget;
  private final Map<Schema, Set<String>> named = new HashMap<>();
  private final Map<Way, Set<Schema>> ways = new HashMap<>();
  private int held;

  public Declared(LoadedSchema schema, Budget budget) {
    this.schema = schema;
    this.typing = new Typing(budget);
    this.budget = budget;
  }

  /** The instance without its undeclared members, at any depth. */
  public JsonValue part(JsonValue instance) {
    return part(instance, List.of(schema.root()), 0);
  }

  private JsonValue part(JsonValue value, Collection<Schema> schemas, int depth) {
    if (!Kind.of(value).isContainer()) {
      return value;
    }
    budget.spend(depth > SHALLOW ? STEPS_WHEN_DEEP : 0);
    Set<Schema> applying = Scope.closure(schemas, each -> applying(each, value), budget);
    if (applying.stream().anyMatch(Scope::spellsOutValues)) {
      return value;
    }
    if (value instanceof JsonArray items) {
      List<JsonValue> kept = new ArrayList<>();
      int prefix = 0;
      for (Schema each : applying) {
        prefix = Math.max(prefix, each.keywords().arrays().prefix().size());
      }
      for (JsonValue item : items) {
        kept.add(below(item, applying, Math.min(kept.size(), prefix), depth));
      }
      return Trees.array(kept);
    }
    boolean lists =
        (depth == 0 || applying.stream().anyMatch(Scope::listsMembers))
            && applying.stream().noneMatch(Scope::isMap);
    ObjectBuilder kept = new ObjectBuilder(value.asJsonObject().size());
    value
        .asJsonObject()
        .forEach(
            (name, member) -> {
              if (!lists
                  || applying.stream()
                      .anyMatch(each -> Scope.declares(each, named(each), name, budget))) {
                kept.add(name, below(member, applying, name, depth));
              }
            });
    return kept.build();
  }

  private JsonValue below(JsonValue child, Set<Schema> applying, Object part, int depth) {
    budget.spend(10);
    return Kind.of(child).isContainer()
        ? part(child, along(new Way(applying, part)), depth + 1)
        : child;
  }

  /** Remembered, since a trial's instances go the same ways again and again. */
  private Set<Schema> along(Way way) {
    Set<Schema> below = ways.get(way);
    if (below == null) {
      Descent descent =
          way.part instanceof Integer index
              ? Descent.toItem(index, true, typing, budget)
              : Descent.toMember((String) way.part, true, typing, budget);
      Kind parent = way.part instanceof Integer ? Kind.ARRAY : Kind.OBJECT;
      below = Scope.below(way.applying, term -> descent.from(term, List.of()), parent);
      int size = 4 + way.applying.size() + below.size();
      budget.spend(10L * size);
      held += size;
      if (held > ROOM) {
        ways.clear();
        held = size;
      }
      ways.put(way, below);
    }
    return below;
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
