package dev.tenon.engine.versions.gate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.PathOutcome;
import dev.tenon.engine.versions.migrate.StepExpression;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds what a migration's expressions read in the old version, and the cases that they tell apart.
 */
final class ExpressionInputs {
  /** How many values of one member, and how many combinations for one condition, are tried. */
  private static final int MAX_VALUES = 32;

  private static final int MAX_CASES = 64;
  private static final int MAX_TEXTS = 8;
  private static final int MAX_SIZE = 1000;

  /** A definition may hold itself, so the search below a container ends here. */
  static final int MAX_DEPTH = 4;

  private final Migration migration;
  private final Generator generator;
  private final OldPlaces places;
  private final Budget budget;
  private final ConditionTexts texts;
  private final int stepCount;
  private final Map<List<String>, PathOutcome> fates = new HashMap<>();
  private final List<StepExpression> conditions;

  ExpressionInputs(LoadedSchema source, Migration migration, Generator generator, Budget budget) {
    this.migration = migration.unconditional();
    this.generator = generator;
    this.places = new OldPlaces(source, generator, budget);
    this.budget = budget;
    this.texts = new ConditionTexts(budget);
    this.stepCount = migration.origins().size();
    this.conditions = migration.expressions().stream().filter(StepExpression::isCondition).toList();
  }

  /** What becomes of a place where every condition holds. */
  PathOutcome fateIfRun(OldPlace place) {
    budget.spend(20);
    return fates.computeIfAbsent(
        place.path(),
        path -> {
          budget.spend(100L + 5L * stepCount);
          return migration.fateOf(path);
        });
  }

  /** The members of an object that an expression names, or the items of an array. */
  List<OldPlace> readIn(OldPlace container, Kind kind, StepExpression expression) {
    return parts(container, kind).stream()
        .filter(part -> kind == Kind.ARRAY || isNamed(part, expression.names()))
        .toList();
  }

  List<OldPlace> parts(OldPlace container, Kind kind) {
    return places.in(container, kind, Term.ANY, new EditTree(List.of(), budget));
  }

  /** An object in each of its branches, and there with each value of what a condition tests. */
  List<OldPlace> cases(OldPlace object) {
    List<OldPlace> cases = new ArrayList<>();
    for (OldPlace branch :
        conditions.isEmpty() ? List.<OldPlace>of() : branches(object, object.term())) {
      Set<Map<String, JsonValue>> settings = new LinkedHashSet<>();
      List<OldPlace> members = parts(branch, Kind.OBJECT);
      conditions.forEach(condition -> settings.addAll(settings(members, condition, 0)));
      for (Map<String, JsonValue> setting : settings) {
        cases.add(
            new OldPlace(
                object.path(),
                branch.term(),
                value -> object.holding().apply(with(value, setting)),
                object.touched()));
      }
    }
    return cases;
  }

  private List<OldPlace> branches(OldPlace place, Term focus) {
    budget.spend(50);
    List<OldPlace> branches =
        Choice.in(focus).stream()
            .filter(Choice::isUnion)
            .flatMap(union -> union.options().stream())
            .filter(option -> generator.typing().allowed(option).has(Kind.OBJECT))
            .flatMap(
                option ->
                    branches(
                        new OldPlace(
                            place.path(),
                            place.term().and(option),
                            place.holding(),
                            place.touched()),
                        option)
                        .stream())
            .toList();
    return branches.isEmpty() ? List.of(place) : branches;
  }

  /** Combinations of values for the members that a condition names. */
  private List<Map<String, JsonValue>> settings(
      List<OldPlace> members, StepExpression condition, int depth) {
    List<Map<String, JsonValue>> settings = List.of(Map.of());
    for (OldPlace member : members) {
      List<JsonValue> values =
          isNamed(member, condition.names()) ? values(member, condition, depth) : List.of();
      if (!values.isEmpty()) {
        List<Map<String, JsonValue>> wider = new ArrayList<>();
        for (Map<String, JsonValue> setting : settings) {
          for (JsonValue value : values) {
            budget.spend(100);
            Map<String, JsonValue> more = new LinkedHashMap<>(setting);
            more.put(last(member.path()), value);
            wider.add(more);
          }
        }
        settings = wider.subList(0, Math.min(wider.size(), MAX_CASES));
      }
    }
    return settings;
  }

  /** The condition's own constants come first, since they are the likeliest to make it hold. */
  private List<JsonValue> values(OldPlace member, StepExpression condition, int depth) {
    List<JsonValue> values = new ArrayList<>(constants(condition));
    List<JsonValue> listed = generator.typing().literals(member.term());
    if (listed != null) {
      values.addAll(listed);
    } else {
      for (Kind kind : generator.typing().meant(member.term()).kinds()) {
        List<JsonValue> plain = generator.candidates(member.term(), kind, 2);
        if (kind == Kind.STRING && !plain.isEmpty()) {
          texts
              .of(condition, plain.get(0))
              .distinct()
              .filter(text -> generator.accepts(member.term(), text))
              .limit(MAX_TEXTS)
              .forEach(values::add);
        }
        values.addAll(plain);
        values.addAll(sized(member, kind, condition));
        if (kind == Kind.OBJECT && depth < MAX_DEPTH) {
          for (OldPlace branch : branches(member, member.term())) {
            generator
                .example(branch.term(), kind)
                .ifPresent(
                    some ->
                        settings(parts(branch, kind), condition, depth + 1)
                            .forEach(inner -> values.add(with(some, inner))));
          }
        }
      }
    }
    return values.stream()
        .distinct()
        .filter(value -> generator.accepts(member.term(), value))
        .limit(MAX_VALUES)
        .toList();
  }

  /** Strings or arrays of the sizes that a condition may compare theirs with. */
  private List<JsonValue> sized(OldPlace member, Kind kind, StepExpression condition) {
    List<JsonValue> values = new ArrayList<>();
    for (JsonValue constant : condition.constants()) {
      int size = constant instanceof JsonNumber number ? (int) number.doubleValue() : -1;
      for (int length = size; 0 <= size && size <= MAX_SIZE && length <= size + 1; length++) {
        int count = length;
        budget.spend(10L * count);
        if (kind == Kind.STRING) {
          values.add(Trees.string("a".repeat(count)));
        } else if (kind == Kind.ARRAY) {
          generator
              .example(places.descent(kind, "0").from(member.term()))
              .ifPresent(item -> values.add(Trees.array(Collections.nCopies(count, item))));
        }
      }
    }
    return values;
  }

  /** An expression knows a member by its old name, or by the one that an earlier step gave it. */
  private boolean isNamed(OldPlace member, Set<String> known) {
    return known.contains(last(member.path())) || known.contains(last(fateIfRun(member).path()));
  }

  private static String last(List<String> path) {
    return path.isEmpty() ? "" : path.get(path.size() - 1);
  }

  /** The values that an expression spells out, and the numbers next to them. */
  static List<JsonValue> constants(StepExpression expression) {
    List<JsonValue> values = expression.constants();
    return Stream.concat(values.stream(), ExtremeValues.near(values).stream()).toList();
  }

  private static JsonValue with(JsonValue value, Map<String, JsonValue> setting) {
    if (!(value instanceof JsonObject object)) {
      return value;
    }
    Map<String, JsonValue> members = new LinkedHashMap<>(object);
    members.putAll(setting);
    return Trees.object(members);
  }
}
