package dev.tenon.engine.analysis.cases;

import static dev.tenon.api.Case.Kind.ABOVE_GREATEST;
import static dev.tenon.api.Case.Kind.BARRED;
import static dev.tenon.api.Case.Kind.BELOW_LEAST;
import static dev.tenon.api.Case.Kind.EXAMPLE;
import static dev.tenon.api.Case.Kind.GREATEST;
import static dev.tenon.api.Case.Kind.LEAST;
import static dev.tenon.api.Case.Kind.LISTED;
import static dev.tenon.api.Case.Kind.MALFORMED;
import static dev.tenon.api.Case.Kind.NOT_MULTIPLE;
import static dev.tenon.api.Case.Kind.UNLISTED;
import static dev.tenon.api.Case.Kind.WRONG_TYPE;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Case;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.generate.ContainerValues;
import dev.tenon.engine.model.generate.NumberGenerator;
import dev.tenon.engine.model.generate.StringGenerator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cases of one location that need no look inside its value. */
final class ValueCases {
  private static final List<JsonValue> ONE_OF_EACH_KIND =
      List.of(
          Trees.string("text"),
          Trees.number(BigDecimal.ONE),
          JsonValue.TRUE,
          JsonValue.EMPTY_JSON_ARRAY,
          JsonValue.EMPTY_JSON_OBJECT);

  private static final int MAX_LISTED = 32;

  private final CaseGenerator walk;
  private final CaseCollector collector;
  private final CaseLocation here;
  private final Term term;

  ValueCases(CaseGenerator walk, CaseLocation here) {
    this.walk = walk;
    this.collector = walk.collector;
    this.here = here;
    this.term = here.term();
  }

  /** A value of each type that is meant, null, and a value of a type that is not allowed. */
  void types() {
    collector.valid(EXAMPLE, here, walk.generator.example(term).stream());
    Types meant = walk.typing.meant(term).without(Kind.NULL);
    if (meant.kinds().size() > 1 && !term.isAny()) {
      meant
          .kinds()
          .forEach(
              kind -> collector.valid(EXAMPLE, here, walk.generator.example(term, kind).stream()));
    }
    collector.either(Case.Kind.NULL, here, here.pointer(), JsonValue.NULL);
    Types allowed = walk.typing.allowed(term);
    collector.invalid(
        WRONG_TYPE, here, ONE_OF_EACH_KIND.stream().filter(value -> !allowed.has(Kind.of(value))));
  }

  void literals() {
    List<JsonValue> listed = requireNonNull(walk.typing.literals(term));

    for (int index = 0; index < listed.size(); index++) {

      if (index < MAX_LISTED - 1 || index == listed.size() - 1) {
        collector.valid(LISTED, here, Stream.of(listed.get(index)));
      }
    }
    Set<String> keys = listed.stream().map(Trees::key).collect(Collectors.toSet());
    invalid(
        UNLISTED,
        walk.typing.allowed(term).kinds().stream()
            .flatMap(kind -> others(kind, listed))
            .filter(value -> !keys.contains(Trees.key(value))),
        "enum",
        "const");
  }

  private Stream<? extends JsonValue> others(Kind kind, List<JsonValue> listed) {
    return switch (kind) {
      case STRING -> new StringGenerator(term.schemas(), walk.budget).series(2).map(Trees::string);
      case NUMBER -> {
        NumberGenerator numbers = new NumberGenerator(term, walk.typing.allowed(term));
        yield listed.stream()
            .flatMap(
                value ->
                    value instanceof JsonNumber number
                        ? Stream.of(number.bigDecimalValue())
                        : Stream.empty())
            .flatMap(
                mark ->
                    Stream.of(numbers.next(mark, true, false), numbers.next(mark, false, false)))
            .map(Trees::number);
      }
      case BOOLEAN -> Stream.of(JsonValue.TRUE, JsonValue.FALSE);
      default -> ONE_OF_EACH_KIND.stream().filter(value -> Kind.of(value) == kind);
    };
  }

  void booleans() {
    collector.valid(EXAMPLE, here, Stream.of(JsonValue.TRUE));
    collector.valid(EXAMPLE, here, Stream.of(JsonValue.FALSE));
  }

  void numbers() {
    NumberGenerator numbers = new NumberGenerator(term, walk.typing.allowed(term));
    for (boolean upper : List.of(false, true)) {
      Case.Kind end = upper ? GREATEST : LEAST;
      collector.valid(end, here, numbers.end(upper).stream().map(Trees::number));
      collector.invalid(
          upper ? ABOVE_GREATEST : BELOW_LEAST,
          here,
          numbers.beyond(upper).stream().map(Trees::number));
    }
    if (term.atoms().stream().anyMatch(atom -> atom.keywords().numbers().multipleOf() != null)) {
      invalid(NOT_MULTIPLE, numbers.between().map(Trees::number), "multipleOf");
    } else {
      invalid(WRONG_TYPE, numbers.between().map(Trees::number), "type");
    }
  }

  void strings() {
    StringGenerator strings = new StringGenerator(term.schemas(), walk.budget);
    SizeRange length = strings.length();
    // Many a pattern rules out the empty text and nothing else.
    collector.valid(
        LEAST,
        here,
        Stream.of(length.min(), Math.max(1, length.min()))
            .distinct()
            .flatMap(strings::ofLength)
            .map(Trees::string));
    invalid(BELOW_LEAST, strings.ofLength(length.min() - 1).map(Trees::string), "minLength");
    if (length.isBounded()) {
      collector.valid(GREATEST, here, strings.ofLength(length.max()).map(Trees::string));
      invalid(ABOVE_GREATEST, strings.ofLength(length.max() + 1).map(Trees::string), "maxLength");
    }
    if (term.atoms().stream()
        .map(atom -> atom.keywords().strings())
        .anyMatch(rules -> rules.pattern() != null || rules.asserted() != null)) {
      invalid(MALFORMED, strings.odd().map(Trees::string), "pattern", "format");
    }
  }

  void barred(Term focus) {
    for (Schema atom : focus.atoms()) {
      Schema not = atom.keywords().logic().not();
      if (not != null) {
        JsonValue plain = walk.generator.example(term).orElse(JsonValue.NULL);
        invalid(
            BARRED,
            Stream.concat(Stream.of(Kind.of(plain)), Stream.of(Kind.values()))
                .distinct()
                .flatMap(kind -> walk.generator.candidates(Term.of(not), kind, 4).stream())
                .flatMap(
                    value ->
                        Stream.of(
                            EditedCopies.merged(plain, value),
                            EditedCopies.merged(plain, retyped(value)))),
            "not");
      }
    }
  }

  /** An object's keys with the values that this location's term would give them. */
  private JsonValue retyped(JsonValue value) {
    if (!(value instanceof JsonObject object)) {
      return value;
    }
    ContainerValues container = new ContainerValues(walk.generator, term, Kind.OBJECT);
    JsonObjectBuilder retyped = Trees.object();
    object.forEach(
        (key, member) ->
            retyped.add(key, walk.generator.example(container.term(key)).orElse(member)));
    return retyped.build();
  }

  private void invalid(Case.Kind kind, Stream<? extends JsonValue> values, String... keywords) {
    collector.invalid(kind, here, here.pointer(), values, Set.of(keywords));
  }
}
