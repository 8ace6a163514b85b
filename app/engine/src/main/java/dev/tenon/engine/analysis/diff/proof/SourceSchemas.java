package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The schemas of the source version that may apply to a value. A member is undeclared if none of
 * them names or matches it, apart from the branches that the value fails. Maps and nested free-form
 * objects have no undeclared members: all that they hold is data.
 *
 * @param schemas too many only make more members count as declared
 * @param root whether the value is the whole instance
 */
record SourceSchemas(Set<Schema> schemas, boolean root) {

  /** The only keys that an object may have. */
  record Keys(Set<String> names, List<EcmaPattern> patterns) {}

  boolean declares(String name, ProofCase at) {
    Prover prover = at.prover();
    Set<Schema> applying = applying(at);
    return !isLimited(applying, at)
        || applying.stream()
            .anyMatch(each -> declares(each, prover.named(each), name, prover.budget));
  }

  static boolean declares(Schema schema, Set<String> named, String name, Budget budget) {
    return named.contains(name)
        || schema.keywords().objects().patterns().stream()
            .anyMatch(each -> each.pattern().find(name, budget));
  }

  Optional<Keys> keys(ProofCase at) {
    Set<Schema> applying = applying(at);
    if (!isLimited(applying, at)) {
      return Optional.empty();
    }
    Keys keys = new Keys(new LinkedHashSet<>(), new ArrayList<>());
    for (Schema schema : applying) {
      keys.names().addAll(at.prover().named(schema));
      schema.keywords().objects().patterns().forEach(each -> keys.patterns().add(each.pattern()));
    }
    at.prover().budget.spend(3L * keys.names().size());
    return Optional.of(keys);
  }

  private boolean isLimited(Set<Schema> applying, ProofCase at) {
    return (root
            || at.term().schemas().stream()
                .anyMatch(each -> applying.contains(each) && listsMembers(each)))
        && applying.stream().noneMatch(each -> isMap(each) || spellsOutValues(each));
  }

  static boolean listsMembers(Schema schema) {
    return schema.annotation("properties") != null;
  }

  static boolean isMap(Schema schema) {
    Keywords.ObjectRules rules = schema.keywords().objects();
    return (rules.names() != null && rules.properties().isEmpty())
        || Stream.of(rules.additional(), rules.unevaluated())
            .anyMatch(rest -> rest != null && !rest.isFalse() && !Term.of(rest).isAny());
  }

  static boolean spellsOutValues(Schema schema) {
    return schema.keywords().literals() != null;
  }

  /** The scope of a member or item; null if all within it is taken to be declared. */
  @Nullable SourceSchemas below(PartPosition position, ProofCase at) {
    Set<Schema> applying = applying(at);
    Set<Schema> below = below(applying, term -> position.possible(term, at.prover()), at.kind());
    return below.isEmpty() || applying.stream().anyMatch(SourceSchemas::spellsOutValues)
        ? null
        : new SourceSchemas(below, false);
  }

  static Set<Schema> below(Set<Schema> applying, UnaryOperator<Term> descent, Kind parent) {
    Set<Schema> below = new LinkedHashSet<>();
    for (Schema schema : applying) {
      if (TypeInference.speaksOf(schema, parent)) {
        Term own = descent.apply(Term.of(schema));
        below.addAll(own.schemas());
        Optional.ofNullable(UnevaluatedParts.of(schema, parent)).ifPresent(below::add);
        Optional.ofNullable(schema.keywords().arrays().contains())
            .ifPresent(each -> below.add(each.schema()));
      }
    }
    return below;
  }

  private Set<Schema> applying(ProofCase at) {
    Map<Schema, ValueFact.Taken> decided = new HashMap<>();
    at.facts(ValueFact.Taken.class)
        .filter(
            each ->
                each.union().onlyOne() || at.prover().exclusiveUnions.isCertain(each.union(), at))
        .forEach(each -> decided.put(each.union().owner(), each));
    return closure(
        schemas,
        schema ->
            Optional.ofNullable(decided.get(schema))
                .map(SourceSchemas::besides)
                .orElseGet(() -> schema.keywords().inPlace()),
        at.prover().budget);
  }

  static Set<Schema> closure(
      Collection<Schema> start, Function<Schema, List<Schema>> next, Budget budget) {
    Set<Schema> found = new LinkedHashSet<>();
    Deque<Schema> pending = new ArrayDeque<>(start);
    for (Schema schema = pending.poll(); schema != null; schema = pending.poll()) {
      budget.spend(20);
      if (found.add(schema)) {
        pending.addAll(next.apply(schema));
      }
    }
    return found;
  }

  /** What applies in place once a branch is taken, found without a look at the other branches. */
  private static List<Schema> besides(ValueFact.Taken taken) {
    Keywords.Logic logic = taken.union().owner().keywords().logic();
    List<Schema> kept = new ArrayList<>(logic.conjuncts());
    kept.add(taken.branch());
    kept.addAll(taken.union().onlyOne() ? logic.anyOf() : logic.oneOf());
    Stream.of(logic.not(), logic.condition(), logic.then(), logic.otherwise())
        .filter(Objects::nonNull)
        .forEach(kept::add);
    logic.dependents().forEach(each -> kept.add(each.schema()));
    return kept;
  }
}
