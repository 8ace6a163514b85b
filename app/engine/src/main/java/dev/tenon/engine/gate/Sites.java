package dev.tenon.engine.gate;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.generate.Copies;
import dev.tenon.engine.generate.Generator;
import dev.tenon.engine.generate.Weight;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Choice;
import dev.tenon.engine.shape.Descent;
import dev.tenon.engine.shape.Term;
import dev.tenon.engine.shape.Typing;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Visits the members and items of a schema's instances, each inside an instance that has it. */
final class Sites {
  /** Steps go by path, so a shared or recursive definition is worth more than one visit. */
  private static final int MAX_VISITS = 8;

  private static final int BYTES_PER_SITE = 200;

  /**
   * One member or item, or the root.
   *
   * @param values its valid boundary values
   * @param outsiders values of the same kinds that it does not allow
   * @param holding makes a whole instance that has a value here
   */
  record Site(
      List<JsonValue> values,
      Supplier<List<JsonValue>> outsiders,
      UnaryOperator<JsonValue> holding) {}

  private record Visit(Term term, List<Choice> open, UnaryOperator<JsonValue> holding) {}

  private final Generator generator;
  private final Typing typing;
  private final Budget budget;
  private final Deque<Visit> pending = new ArrayDeque<>();
  private final Map<Term, Integer> visits = new HashMap<>();
  private final Map<Term, List<JsonValue>> boundaries = new HashMap<>();

  private Sites(LoadedSchema schema, Budget budget) {
    this.generator = new Generator(List.of(schema), budget);
    this.typing = new Typing(budget);
    this.budget = budget;
  }

  /** The shallowest first. */
  static List<Site> of(LoadedSchema schema, Budget budget) {
    Sites walk = new Sites(schema, budget);
    Term root = Term.of(schema.root());
    walk.pending.add(new Visit(root, Choice.in(root), value -> value));
    List<Site> sites = new ArrayList<>();
    while (!walk.pending.isEmpty()) {
      sites.add(walk.visit(walk.pending.remove()));
    }
    return sites;
  }

  private Site visit(Visit visit) {
    Term term = visit.term();
    List<JsonValue> values = boundaries.computeIfAbsent(term, this::boundaries);
    for (Choice choice : visit.open()) {
      choice.options().stream()
          .filter(option -> !option.isAny())
          .forEach(option -> plan(term.and(option), Choice.in(option), visit.holding()));
    }
    Set<Object> parts = new HashSet<>();
    for (JsonValue value : term.isAny() ? List.<JsonValue>of() : values) {
      if (value instanceof JsonObject object) {
        budget.spend(object.size());
        object.keySet().stream().filter(parts::add).forEach(key -> planMember(visit, object, key));
      } else if (value instanceof JsonArray array) {
        int prefix =
            term.atoms().stream()
                .mapToInt(atom -> atom.keywords().arrays().prefix().size())
                .max()
                .orElse(0);
        IntStream.range(0, Math.min(array.size(), prefix + 1))
            .filter(parts::add)
            .forEach(index -> planItem(visit, array, index));
      }
    }
    return new Site(values, () -> outsiders(term, values), visit.holding());
  }

  private void planMember(Visit parent, JsonObject object, String key) {
    Term member = Descent.toMember(key, false, typing, budget).from(parent.term(), List.of());
    plan(
        member,
        Choice.in(member),
        value -> {
          budget.spend(5L * object.size());
          return parent.holding().apply(Copies.with(object, key, value));
        });
  }

  private void planItem(Visit parent, JsonArray array, int index) {
    Term item = Descent.toItem(index, false, typing, budget).from(parent.term(), List.of());
    plan(
        item,
        Choice.in(item),
        value -> {
          budget.spend(array.size());
          return parent.holding().apply(Copies.with(array, Integer.toString(index), value));
        });
  }

  private void plan(Term term, List<Choice> open, UnaryOperator<JsonValue> holding) {
    budget.spend(20);
    // A scalar leads nowhere further, so each of its sites can be afforded.
    boolean leadsOn =
        !term.isAny() && typing.allowed(term).kinds().stream().anyMatch(Kind::isContainer);
    if (!leadsOn || visits.merge(term, 1, Integer::sum) <= MAX_VISITS) {
      generator.keep(BYTES_PER_SITE);
      pending.add(new Visit(term, open, holding));
    }
  }

  /**
   * The generator's candidates, and what lies past its cap: every listed value and every member.
   */
  private List<JsonValue> boundaries(Term term) {
    List<JsonValue> listed = typing.literals(term);
    if (listed != null) {
      return listed;
    }
    List<JsonValue> values = new ArrayList<>();
    Consumer<JsonValue> keep =
        value -> {
          generator.keep(Weight.held(value));
          values.add(value);
        };
    generator.candidates(term).forEach(keep);
    Map<String, JsonValue> members = new LinkedHashMap<>();
    Consumer<JsonValue> gather =
        value -> {
          if (value instanceof JsonObject object) {
            object.forEach(members::putIfAbsent);
          }
        };
    values.forEach(gather);
    if (values.stream().noneMatch(JsonObject.class::isInstance)) {
      return values;
    }
    for (Schema atom : term.atoms()) {
      for (String key : atom.keywords().objects().properties().keySet()) {
        if (!members.containsKey(key)) {
          generator
              .example(Descent.toMember(key, true, typing, budget).from(term, List.of()))
              .flatMap(
                  member ->
                      generator.with(term, new Place.Step.Member(key, true), member, any -> true))
              .ifPresent(gather.andThen(keep));
        }
      }
    }
    // Some steps fail only when two optional members meet.
    Optional.of(Trees.object(members)).filter(all -> generator.accepts(term, all)).ifPresent(keep);
    return values;
  }

  private List<JsonValue> outsiders(Term term, List<JsonValue> values) {
    List<Kind> kinds =
        values.stream().map(Kind::of).filter(kind -> !kind.isContainer()).distinct().toList();
    return term.atoms().stream()
        .flatMap(
            atom ->
                Stream.concat(
                    kinds.stream()
                        .flatMap(kind -> generator.example(Term.not(atom), kind).stream()),
                    spoiled(atom, values)))
        .toList();
  }

  /** The plainest valid object, with members that fail one of the schema's conditions. */
  private Stream<JsonValue> spoiled(Schema atom, List<JsonValue> values) {
    return values.stream()
        .filter(JsonObject.class::isInstance)
        .limit(1)
        .flatMap(
            valid ->
                Extremes.faults(atom).stream()
                    .flatMap(fault -> generator.example(fault, Kind.OBJECT).stream())
                    .map(members -> Copies.merged(valid, members)));
  }
}
