package dev.tenon.engine.analysis.lint;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Searches for values that two branches of a union accept. The searches share a budget of their
 * own, so that one hard union cannot cost the author every other finding.
 */
final class BranchOverlaps {
  private static final int STEPS_PER_PAIR = 500;

  private final SchemaFacts facts;
  private final Generator generator;
  private boolean gaveUp;

  BranchOverlaps(SubschemaIndex subschemas, Budget budget) {
    this.facts = new SchemaFacts(budget);
    this.generator = new Generator(subschemas.graphs(), budget);
  }

  boolean gaveUp() {
    return gaveUp;
  }

  Optional<JsonValue> find(Schema union, Schema branch, Schema other) {
    if (gaveUp) {
      return Optional.empty();
    }
    try {
      facts.budget.spend(STEPS_PER_PAIR);
      return search(union, facts.term(branch).and(facts.term(other)));
    } catch (TenonException e) {
      if (e.problem().code() != Code.LIMIT_EXCEEDED) {
        throw e;
      }
      gaveUp = true;
      return Optional.empty();
    }
  }

  /** The union itself would reject every such value, so its other keywords are met one by one. */
  private Optional<JsonValue> search(Schema union, Term branches) {
    Keywords own = union.keywords();
    Term both = own.logic().conjuncts().stream().map(facts::term).reduce(branches, Term::and);
    Predicate<JsonValue> fits =
        value ->
            own.types().allows(value)
                && (own.literals() == null
                    || own.literals().stream().anyMatch(each -> JsonValues.same(each, value)))
                && generator.accepts(both, value);
    Term whole = both.and(facts.term(union));
    Types meant = facts.typing.meant(both).and(facts.typing.meant(facts.term(union)));
    for (Kind kind : meant.kinds()) {
      Optional<JsonValue> value = Optional.empty();
      if (kind == Kind.OBJECT) {
        // Most unions are tagged, which is far cheaper to prove than to search in vain.
        if (Contradictions.barredMember(whole, facts).isPresent()) {
          continue;
        }
        value =
            generator
                .example(both, kind)
                .flatMap(plain -> complete(plain.asJsonObject(), union, whole));
      } else if (!TypeInference.speaksOf(union, kind)) {
        value = generator.example(both, kind);
      }
      if (value.filter(fits).isPresent()) {
        return value;
      }
    }
    return Optional.empty();
  }

  /** Gives an object the members that the union's own schema requires, as that one wants them. */
  private Optional<JsonValue> complete(JsonObject plain, Schema union, Term whole) {
    Keywords.ObjectRules rules = union.keywords().objects();
    Set<String> names = new LinkedHashSet<>(plain.keySet());
    names.addAll(rules.required());
    Map<String, JsonValue> members = new LinkedHashMap<>();
    for (String name : names) {
      Term term =
          ChildTerms.toMember(name, true, facts.typing, facts.budget).from(whole, List.of());
      Optional<JsonValue> value =
          Optional.ofNullable(plain.get(name))
              .filter(given -> generator.accepts(term, given))
              .or(() -> generator.example(term));
      if (value.isEmpty()) {
        return value;
      }
      members.put(name, value.get());
    }
    return rules.size().allows(members.size())
        ? Optional.of(Trees.object(members))
        : Optional.empty();
  }
}
