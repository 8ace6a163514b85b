package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.ObjectBuilder;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the part of an instance that its schema declares, as {@link SourceSchemas} defines that.
 */
public final class DeclaredPart {
  /** The way to a member, by its name, or to an item, by its index. */
  private record Way(Set<Schema> applying, Object part) {}

  /** How many schemas the remembered ways may hold. */
  private static final int MAX_HELD = 100_000;

  /** A deeper instance is nearly all containers, each of which was built for it and is copied. */
  private static final int SHALLOW = 16;

  private static final int STEPS_WHEN_DEEP = 100;

  private final LoadedSchema schema;
  private final TypeInference typing;
  private final Budget budget;
  private final Map<Schema, Set<String>> named = new HashMap<>();
  private final Map<Way, Set<Schema>> ways = new HashMap<>();
  private int held;

  public DeclaredPart(LoadedSchema schema, Budget budget) {
    this.schema = schema;
    this.typing = new TypeInference(budget);
    this.budget = budget;
  }

  /** The instance without its undeclared members, at any depth. */
  public JsonValue part(JsonValue instance) {
    return part(instance, List.of(schema.root()), 0);
  }

  /** The schemas that may apply to the root, in any branch. */
  public Set<Schema> atRoot() {
    return inAnyBranch(List.of(schema.root()));
  }

  /** The schemas that may apply to one member or item, given those of its container. */
  public Set<Schema> in(Set<Schema> applying, String token) {
    return inAnyBranch(
        along(new Way(applying, isItem(applying, token) ? Integer.valueOf(token) : token)));
  }

  /** The schemas that may apply to any member or item. */
  public Set<Schema> inEvery(Set<Schema> applying) {
    return inAnyBranch(
        applying.stream().flatMap(each -> each.keywords().below().stream()).toList());
  }

  /** Whether a container that these schemas may apply to has a place for the member or item. */
  public boolean declares(Set<Schema> applying, String token, boolean root) {
    return isItem(applying, token)
        || !listsMembers(applying, root)
        || names(applying, token)
        || applying.stream().anyMatch(SourceSchemas::spellsOutValues);
  }

  /**
   * Whether the schemas have a place for a member that is known by its name. An object that lists
   * properties has none for others, whatever it allows, and {@code required} gives none.
   *
   * @param freeForm whether an object that says nothing of its members will do
   */
  public boolean declaresByName(Set<Schema> applying, String token, boolean freeForm) {
    return isItem(applying, token)
        || applying.stream()
            .anyMatch(
                each ->
                    SourceSchemas.declares(
                        each, each.keywords().objects().properties().keySet(), token, budget))
        || applying.stream()
            .flatMap(each -> Stream.ofNullable(each.keywords().literals()))
            .flatMap(List::stream)
            .anyMatch(value -> Pointers.step(value, token) != null)
        || (applying.stream().allMatch(each -> each.keywords().objects().properties().isEmpty())
            && (freeForm || applying.stream().anyMatch(SourceSchemas::isMap)));
  }

  /**
   * Whether the schemas speak of the member: a free-form object has a place for it, but does not.
   */
  public boolean describes(Set<Schema> applying, String name) {
    return names(applying, name) || applying.stream().anyMatch(SourceSchemas::isMap);
  }

  /** Whether a schema makes all of an object's members data. */
  public static boolean isMap(Schema schema) {
    return SourceSchemas.isMap(schema);
  }

  private boolean isItem(Set<Schema> applying, String token) {
    return Pointers.isIndex(token)
        && applying.stream()
            .anyMatch(
                each ->
                    TypeInference.speaksOf(each, Kind.ARRAY)
                        || (each.keywords().types().has(Kind.ARRAY)
                            && !each.keywords().types().has(Kind.OBJECT)));
  }

  private Set<Schema> inAnyBranch(Collection<Schema> schemas) {
    return SourceSchemas.closure(schemas, each -> each.keywords().inPlace(), budget);
  }

  private static boolean listsMembers(Set<Schema> applying, boolean root) {
    return (root || applying.stream().anyMatch(SourceSchemas::listsMembers))
        && applying.stream().noneMatch(SourceSchemas::isMap);
  }

  private boolean names(Set<Schema> applying, String name) {
    return applying.stream()
        .anyMatch(each -> SourceSchemas.declares(each, named(each), name, budget));
  }

  private JsonValue part(JsonValue value, Collection<Schema> schemas, int depth) {
    if (!Kind.of(value).isContainer()) {
      return value;
    }
    budget.spend(depth > SHALLOW ? STEPS_WHEN_DEEP : 0);
    Set<Schema> applying = SourceSchemas.closure(schemas, each -> applying(each, value), budget);
    if (applying.stream().anyMatch(SourceSchemas::spellsOutValues)) {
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
    boolean lists = listsMembers(applying, depth == 0);
    ObjectBuilder kept = new ObjectBuilder(value.asJsonObject().size());
    value
        .asJsonObject()
        .forEach(
            (name, member) -> {
              if (!lists || names(applying, name)) {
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
      ChildTerms descent =
          way.part instanceof Integer index
              ? ChildTerms.toItem(index, true, typing, budget)
              : ChildTerms.toMember((String) way.part, true, typing, budget);
      Kind parent = way.part instanceof Integer ? Kind.ARRAY : Kind.OBJECT;
      below = SourceSchemas.below(way.applying, term -> descent.from(term, List.of()), parent);
      int size = 4 + way.applying.size() + below.size();
      budget.spend(10L * size);
      held += size;
      if (held > MAX_HELD) {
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
