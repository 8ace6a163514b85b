package dev.tenon.engine.analysis.lint;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.NumberRange;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Proves that no value satisfies a schema. What it cannot prove, it leaves unsaid. */
final class Contradictions {
  private final SubschemaIndex subschemas;
  private final SchemaFacts facts;
  private final Map<Term, Optional<String>> known = new HashMap<>();

  Contradictions(SubschemaIndex subschemas, SchemaFacts facts) {
    this.subschemas = subschemas;
    this.facts = facts;
  }

  Optional<String> in(Schema schema) {
    // By term, so that all the references to one definition share a proof.
    return known.computeIfAbsent(facts.term(schema), term -> prove(schema, term));
  }

  private Optional<String> prove(Schema schema, Term term) {
    List<JsonValue> literals = facts.typing.literals(term);
    if (literals != null) {
      return literals.stream().anyMatch(value -> subschemas.accepts(schema, value, facts.budget))
          ? Optional.empty()
          : Optional.of("no value that it lists passes its other keywords");
    }
    Types types = facts.typing.allowed(term);
    if (types.isEmpty()) {
      return Optional.of("its parts have no type in common");
    }
    List<String> reasons = new ArrayList<>();
    for (Kind kind : types.kinds()) {
      Optional<String> reason = against(kind, term, types);
      if (reason.isEmpty()) {
        return reason;
      }
      reasons.add(reason.get());
    }
    return Optional.of(String.join(", and ", reasons));
  }

  private Optional<String> against(Kind kind, Term term, Types types) {
    return switch (kind) {
      case NUMBER -> range(term, types);
      case STRING -> size(term, keywords -> keywords.strings().length(), "characters");
      case ARRAY -> size(term, keywords -> keywords.arrays().size(), "items");
      case OBJECT ->
          size(term, keywords -> keywords.objects().size(), "members")
              .or(() -> barredMember(term, facts));
      case BOOLEAN, NULL -> Optional.empty();
    };
  }

  private static Optional<String> size(Term term, Function<Keywords, SizeRange> of, String noun) {
    SizeRange size = term.size(of);
    return size.min() <= size.max()
        ? Optional.empty()
        : Optional.of(
            "it needs at least %s and at most %s %s".formatted(size.min(), size.max(), noun));
  }

  private static Optional<String> range(Term term, Types types) {
    NumberRange range = new NumberRange(term, types, List.of());
    if (!range.isEmpty()) {
      return Optional.empty();
    }
    Stream<String> bounds =
        Stream.of(false, true).flatMap(upper -> range.bound(upper).stream()).map(Bound::phrase);
    Stream<String> divisors =
        term.atoms().stream()
            .flatMap(atom -> Stream.ofNullable(atom.keywords().numbers().multipleOf()))
            .map(divisor -> "a multiple of " + divisor);
    return Optional.of(
        "no %s is %s"
            .formatted(
                types.hasFractions() ? "number" : "integer",
                Stream.concat(bounds, divisors).distinct().collect(Collectors.joining(" and "))));
  }

  /** Why no object satisfies the term, if it requires a member that can have no value. */
  static Optional<String> barredMember(Term term, SchemaFacts facts) {
    for (Schema atom : term.atoms()) {
      for (String name : atom.keywords().objects().required()) {
        Term member =
            ChildTerms.toMember(name, true, facts.typing, facts.budget).from(term, List.of());
        if (facts.typing.allowed(member).isEmpty()) {
          return Optional.of("it requires " + Wording.quote(name) + " and allows no value for it");
        }
      }
    }
    return Optional.empty();
  }
}
