package dev.tenon.engine.analysis.lint;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What schemas say through their references and combinators, each worked out once. */
final class SchemaFacts {
  private record Question(Schema schema, String keyword) {}

  final Budget budget;
  final TypeInference typing;
  private final Map<Question, Optional<JsonValue>> found = new HashMap<>();
  private final Map<Schema, Term> terms = new HashMap<>();

  SchemaFacts(Budget budget) {
    this.budget = budget;
    this.typing = new TypeInference(budget);
  }

  Term term(Schema schema) {
    Term term = terms.computeIfAbsent(schema, Term::of);
    budget.spend(5L * term.schemas().size());
    return term;
  }

  Optional<JsonValue> find(Schema schema, String keyword) {
    JsonValue own = schema.annotation(keyword);
    if (own != null || schema.keywords().logic().isEmpty()) {
      return Optional.ofNullable(own);
    }
    Question question = new Question(schema, keyword);
    if (!found.containsKey(question)) {
      Optional<JsonValue> value = Optional.empty();
      for (Schema part : parts(schema)) {
        budget.spend(5);
        value = value.or(() -> find(part, keyword));
      }
      found.put(question, value);
    }
    return requireNonNull(found.get(question));
  }

  /** The schemas that describe the same value, as opposed to testing it. */
  static List<Schema> parts(Schema schema) {
    Keywords.Logic logic = schema.keywords().logic();
    return Stream.of(logic.conjuncts(), logic.anyOf(), logic.oneOf())
        .flatMap(List::stream)
        .toList();
  }
}
