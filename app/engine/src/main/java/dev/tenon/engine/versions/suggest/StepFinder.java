package dev.tenon.engine.versions.suggest;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.analysis.diff.change.FlatSchema;
import dev.tenon.engine.analysis.diff.proof.BranchPairing;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks two schemas side by side, and drafts the steps for what a value has become. */
final class StepFinder {
  /** Bounds the places visited, and so the steps that the gate is given. */
  private static final int STEPS_PER_PLACE = 2000;

  private record Pair(int old, int next) {}

  final EquivalentSchemas likeness;
  final TypeInference typing;
  final Budget budget;
  private final LoadedSchema source;
  private final LoadedSchema target;
  private final Set<Pair> entered = new HashSet<>();
  private final Set<String> recurring = new LinkedHashSet<>();

  StepFinder(LoadedSchema source, LoadedSchema target, Budget budget) {
    this.source = source;
    this.target = target;
    this.budget = budget;
    this.likeness = new EquivalentSchemas(List.of(source.graph(), target.graph()), budget);
    this.typing = new TypeInference(budget);
  }

  StepDraft find() {
    StepDraft draft = new StepDraft("", new ArrayList<>(), new LinkedHashSet<>());
    value(source.root(), target.root(), "", draft);
    if (!draft.steps().isEmpty()) {
      recurring.forEach(
          path -> draft.note(path, "recurs, and the steps do not reach its deeper levels"));
    }
    return draft;
  }

  FlatSchema flat(Schema schema) {
    budget.spend(STEPS_PER_PLACE);
    return FlatSchema.of(schema, typing);
  }

  /** Runs the comparison of two schemas, unless they are alike or it is already under way. */
  void once(Schema old, Schema next, String path, StepDraft draft, Runnable comparison) {
    Pair pair = new Pair(likeness.of(old), likeness.of(next));
    if (pair.old() == pair.next()) {
      return;
    }
    if (entered.add(pair)) {
      comparison.run();
      entered.remove(pair);
    } else {
      recurring.add(draft.base() + path);
    }
  }

  /** Drafts the steps for a value that is already at its new path. */
  void value(Schema old, Schema next, String path, StepDraft draft) {
    once(old, next, path, draft, () -> value(flat(old), flat(next), path, draft));
  }

  private void value(FlatSchema old, FlatSchema next, String path, StepDraft draft) {
    if (old.literals() != null && next.literals() != null) {
      RenamedValues.draft(old.literals(), next.literals(), path, draft);
    } else if (!overlap(old, next)) {
      reshape(old, next, path, draft);
    } else {
      if (old.types().has(Kind.OBJECT) && next.types().has(Kind.OBJECT)) {
        new MemberSteps(this, draft).draft(old, next, path);
        // An "each" visits every member, so it suits only an object that names none.
        if (members(old).isEmpty() && members(next).isEmpty()) {
          each(entries(old), entries(next), path, draft);
        }
      }
      each(items(old), items(next), path, draft);
      branches(old, next, path, draft);
      if (!kinds(next).containsAll(kinds(old))) {
        noteType(old, next, path, draft);
      }
    }
  }

  /** The value is of another type now: perhaps it went into a container, or came out of one. */
  private void reshape(FlatSchema old, FlatSchema next, String path, StepDraft draft) {
    Schema item = items(old);
    Map<String, Schema> inner = members(old);
    List<Map.Entry<String, Schema>> holders =
        members(next).entrySet().stream()
            .filter(member -> overlap(old, flat(member.getValue())))
            .toList();
    if (wraps(old, next)) {
      draft.step("wrap", path);
      each(old.schema(), items(next), path, draft);
    } else if (item != null
        && overlap(flat(item), next)
        && old.term().size(keywords -> keywords.arrays().size()).max() <= 1) {
      draft.step("unwrap", path);
      value(item, next.schema(), path, draft);
    } else if (holders.size() == 1) {
      String name = holders.get(0).getKey();
      draft.move(path, Pointers.child(path, name));
      value(old.schema(), holders.get(0).getValue(), Pointers.child(path, name), draft);
      next.required().keySet().stream()
          .filter(other -> !other.equals(name))
          .forEach(other -> fill(members(next).get(other), Pointers.child(path, other), draft));
    } else if (inner.size() == 1 && overlap(flat(inner.values().iterator().next()), next)) {
      inner.forEach(
          (name, member) -> {
            draft.move(Pointers.child(path, name), path);
            value(member, next.schema(), path, draft);
          });
    } else if (!kinds(old).isEmpty()) {
      noteType(old, next, path, draft);
    }
  }

  private static void noteType(FlatSchema old, FlatSchema next, String path, StepDraft draft) {
    draft.note(
        path,
        "was "
            + Wording.types(old.types())
            + " and is now "
            + Wording.types(next.types())
            + ": convert it");
  }

  private void each(@Nullable Schema old, @Nullable Schema next, String path, StepDraft draft) {
    if (old != null && next != null) {
      StepDraft inside = draft.at(path + "/*");
      value(old, next, "", inside);
      if (!inside.steps().isEmpty()) {
        draft.step("each", path, "steps", Trees.array(inside.steps()));
      }
    }
  }

  /**
   * A step runs on the values of every branch, so each must either need it or be out of its way.
   */
  private void branches(FlatSchema old, FlatSchema next, String path, StepDraft draft) {
    Map<Schema, Schema> partners =
        BranchPairing.of(old.branches(), next.branches(), likeness, typing);
    Map<Schema, List<JsonObject>> needs = new LinkedHashMap<>();
    for (Schema branch : old.branches()) {
      StepDraft own = draft.at("");
      Schema partner = partners.get(branch);
      if (partner != null) {
        value(branch, partner, path, own);
      }
      needs.put(branch, own.steps());
    }
    for (JsonObject step : needs.values().stream().flatMap(List::stream).distinct().toList()) {
      boolean shared = needs.values().stream().allMatch(steps -> steps.contains(step));
      boolean harmless =
          misses(step, path, next)
              && needs.entrySet().stream()
                  .allMatch(
                      need ->
                          need.getValue().contains(step)
                              || misses(step, path, flat(need.getKey())));
      if (shared || harmless) {
        draft.steps().add(step);
      } else {
        draft.note(path, "needs " + JsonValues.text(step) + " in only some of its branches");
      }
    }
  }

  /** Whether the step reads a member that this schema does not declare. */
  private static boolean misses(JsonObject step, String path, FlatSchema schema) {
    String read = step.getString("from", step.getString("path")) + "/";
    return !step.getString("op").equals("add")
        && read.length() > path.length() + 1
        && members(schema).keySet().stream()
            .noneMatch(name -> read.startsWith(Pointers.child(path, name) + "/"));
  }

  /** Drafts the value of a required member that old data may lack. */
  void fill(@Nullable Schema member, String path, StepDraft draft) {
    JsonValue value = member == null ? null : onlyValue(member);
    if (value == null) {
      draft.note(path, "is required and has no default: give it one, or write an \"add\" step");
    } else {
      draft.step("add", path, "value", value);
    }
  }

  /** The default, or else the one allowed value, or else null, or else an object of such values. */
  @Nullable JsonValue onlyValue(Schema member) {
    FlatSchema flat = flat(member);
    List<JsonValue> literals = flat.literals();
    Stream<JsonValue> stated =
        Stream.concat(
            flat.term().schemas().stream()
                .flatMap(each -> Stream.ofNullable(each.annotation("default"))),
            literals != null && literals.size() == 1
                ? literals.stream()
                : Stream.of(JsonValue.NULL).filter(none -> !flat.types().equals(Types.ANY)));
    Predicate<JsonValue> valid = value -> target.evaluator().accepts(member, value, budget);
    JsonValue found = stated.filter(valid).findFirst().orElse(null);
    Pair self = new Pair(-1, likeness.of(member));
    if (found != null || !isObject(flat) || !entered.add(self)) {
      return found;
    }
    Map<String, JsonValue> parts = new LinkedHashMap<>();
    for (String name : flat.required().keySet()) {
      Optional.ofNullable(members(flat).get(name))
          .map(this::onlyValue)
          .ifPresent(part -> parts.put(name, part));
    }
    entered.remove(self);
    return Optional.<JsonValue>of(Trees.object(parts)).filter(valid).orElse(null);
  }

  /** Whether a value of the one could be a value of the other, as it is or in an array. */
  boolean fits(FlatSchema old, FlatSchema next) {
    return overlap(old, next) || wraps(old, next);
  }

  private boolean wraps(FlatSchema old, FlatSchema next) {
    Schema item = items(next);
    return kinds(next).equals(List.of(Kind.ARRAY)) && (item == null || overlap(old, flat(item)));
  }

  private static boolean overlap(FlatSchema old, FlatSchema next) {
    return kinds(old).stream().anyMatch(next.types()::has);
  }

  private static List<Kind> kinds(FlatSchema schema) {
    return schema.types().without(Kind.NULL).kinds();
  }

  /** Whether it is an object of named members, which steps can enter by their paths. */
  static boolean isObject(FlatSchema schema) {
    return schema.types().has(Kind.OBJECT)
        && schema.branches().isEmpty()
        && !members(schema).isEmpty();
  }

  static Map<String, Schema> members(FlatSchema schema) {
    Map<String, Schema> members = schema.keyed(keywords -> keywords.objects().properties());
    members.values().removeIf(member -> member.isFalse() || !schema.types().has(Kind.OBJECT));
    return members;
  }

  private static @Nullable Schema items(FlatSchema schema) {
    return schema.types().has(Kind.ARRAY)
            && schema.term().arrayRules().allMatch(rules -> rules.prefix().isEmpty())
        ? sole(schema.term().arrayRules().flatMap(rules -> Stream.ofNullable(rules.rest())))
        : null;
  }

  private static @Nullable Schema entries(FlatSchema schema) {
    return sole(
        schema
            .term()
            .objectRules()
            .flatMap(
                rules ->
                    Stream.concat(
                        Stream.ofNullable(rules.additional()),
                        rules.patterns().stream().map(Keywords.PatternProperty::schema))));
  }

  private static @Nullable Schema sole(Stream<Schema> schemas) {
    List<Schema> all = schemas.filter(each -> !each.isFalse()).toList();
    return all.size() == 1 ? all.get(0) : null;
  }
}
