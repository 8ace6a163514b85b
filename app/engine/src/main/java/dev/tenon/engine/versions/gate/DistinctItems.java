package dev.tenon.engine.versions.gate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.versions.migrate.MergedValues;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.PathOutcome;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Proves that the items of a set stay apart: of the values that a step merges inside an item, the
 * old version must allow at most one.
 */
final class DistinctItems {
  private final Migration migration;
  private final Budget budget;
  private final Term root;
  private final Generator generator;
  private final OldPlaces places;
  private final NewConstraints unions;
  private final DeclaredPart declared;
  private final NewDeclarations next;

  DistinctItems(LoadedSchema source, LoadedSchema target, Migration migration, Budget budget) {
    this.migration = migration;
    this.budget = budget;
    this.root = Term.of(source.root());
    this.generator = new Generator(List.of(source), budget);
    this.places = new OldPlaces(source, generator, budget);
    this.unions = new NewConstraints(root, generator.typing(), budget);
    this.declared = new DeclaredPart(source, budget);
    this.next = new NewDeclarations(new DeclaredPart(target, budget));
  }

  /** About the first step that has no such proof. */
  Optional<Objection> objection() {
    return migration
        .merges()
        .filter(merge -> merge.place().outcome() != PathOutcome.Outcome.DROPPED)
        .filter(merge -> mayCollide(merge, List.of(), root, false, true))
        .findFirst()
        .map(
            merge ->
                new Objection(
                    "the step %s may make two items of a \"uniqueItems\" array equal, if they differ only at %s"
                        .formatted(
                            merge.origin(),
                            JsonValues.quote(PathOutcome.pointer(merge.place().path()))),
                    "drop \"uniqueItems\", keep the items apart, or "));
  }

  /** Goes down to the merge's place. {@code required} is about the way from the nearest item. */
  private boolean mayCollide(
      MergedValues merge, List<String> path, Term term, boolean inSet, boolean required) {
    budget.spend(20L + 10L * migration.origins().size());
    if (path.equals(merge.place().path())) {
      return inSet && count(merge, term, required) > 1;
    }
    String token = merge.place().path().get(path.size());
    boolean every = token.equals(PathOutcome.EVERY);
    Set<Schema> schemas = places.schemas(term);
    for (Kind kind : List.of(Kind.ARRAY, Kind.OBJECT)) {
      boolean isItem = kind == Kind.ARRAY;
      if (!generator.typing().allowed(term).has(kind)
          || (isItem && !every && !Pointers.isIndex(token))) {
        continue;
      }
      Term only = unions.asOnly(kind, term);
      boolean within = inSet || (isItem && becomesSet(path, only));
      if (!isItem && !every && !declared.declares(schemas, token, path.isEmpty())) {
        // Old data has nothing here, but earlier steps may have moved some in.
        return within && merge.values() == null && !merge.place().edits().isEmpty();
      }
      boolean present =
          isItem
              || every
              || (required
                  && only.atoms().stream()
                      .anyMatch(atom -> atom.keywords().objects().required().contains(token)));
      Set<String> tokens =
          every
              ? places.tokens(kind, schemas, schemas, new EditTree(List.of(), budget))
              : Set.of(token);
      if (tokens.stream()
          .anyMatch(
              each ->
                  mayCollide(
                      merge,
                      PathOutcome.child(path, token),
                      places.descent(kind, each).from(only),
                      within,
                      present))) {
        return true;
      }
    }
    return false;
  }

  private boolean becomesSet(List<String> path, Term array) {
    PathOutcome fate = migration.fateOf(path);
    return fate.outcome() != PathOutcome.Outcome.DROPPED
        && array.atoms().stream().allMatch(atom -> atom.keywords().arrays().size().max() > 1)
        && next.at(fate.path()).orElse(Set.of()).stream()
            .anyMatch(schema -> schema.keywords().arrays().unique());
  }

  /** How many of the merged values old data may hold, where 2 stands for any more. */
  private long count(MergedValues merge, Term term, boolean required) {
    PathOutcome place = merge.place();
    boolean isAsItWas =
        place.outcome().compareTo(PathOutcome.Outcome.EDITED_INSIDE) <= 0
            && place.edits().isEmpty();
    boolean mayBeAbsent = !required || place.outcome() != PathOutcome.Outcome.INTACT;
    List<JsonValue> values =
        merge.values() == null ? generator.typing().literals(term) : merge.values();
    return (merge.withAbsent() && mayBeAbsent ? 1 : 0)
        + (values == null
            ? 2
            : values.stream()
                .filter(value -> !isAsItWas || generator.accepts(term, value))
                .count());
  }
}
