package dev.tenon.engine.cases;

import static dev.tenon.api.Case.Kind.ABOVE_GREATEST;
import static dev.tenon.api.Case.Kind.BAD_KEY;
import static dev.tenon.api.Case.Kind.BELOW_LEAST;
import static dev.tenon.api.Case.Kind.COMPLETE;
import static dev.tenon.api.Case.Kind.GREATEST;
import static dev.tenon.api.Case.Kind.LEAST;
import static dev.tenon.api.Case.Kind.MISSING;
import static dev.tenon.api.Case.Kind.REPEATED_ITEM;
import static dev.tenon.api.Case.Kind.UNKNOWN_MEMBER;
import static dev.tenon.api.Case.Kind.WRONG_CONTENTS;

import dev.tenon.api.Case;
import dev.tenon.engine.generate.Container;
import dev.tenon.engine.generate.Weight;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The cases of an object or an array as a whole, and the way on to its members or items. */
final class ContainerCases {
  private static final List<String> STRANGE_KEYS = List.of("unknown", "X", "0", "!", "");
  private static final JsonValue FILLER = Trees.string("text");
  private static final List<Integer> LONG_LISTS = List.of(10_001, 1001, 101, 11, 2);

  /** An optional member is left out of a complete object only if that is no heavier than this. */
  private static final int LIGHT = 1000;

  private final Survey survey;
  private final Ledger ledger;
  private final Spot spot;
  private final Term focus;
  private final Kind kind;
  private final Container container;

  ContainerCases(Survey survey, Spot spot, Term focus, Kind kind) {
    this.survey = survey;
    this.ledger = survey.ledger;
    this.spot = spot;
    this.focus = focus;
    this.kind = kind;
    this.container = new Container(survey.generator, spot.term(), kind);
  }

  void gather() {
    having(List.of())
        .ifPresent(
            plain -> {
              if (kind == Kind.OBJECT) {
                members(plain);
              } else {
                items();
              }
              sizes();
            });
  }

  private Optional<JsonValue> having(List<String> parts) {
    return ledger.fitting(
        spot,
        wanted ->
            container.having(kind == Kind.OBJECT ? spot.keeping(parts).kept() : parts, wanted));
  }

  private void sizes() {
    Size size = container.size();
    if (kind == Kind.ARRAY || size.min() > 0) {
      ledger.valid(LEAST, spot, container.ofSize(size.min()));
    }
    if (size.min() > 0) {
      ledger.invalid(BELOW_LEAST, spot, container.ofSize(size.min() - 1));
    }
    if (size.isBounded()) {
      ledger.valid(GREATEST, spot, container.ofSize(size.max()));
      ledger.invalid(ABOVE_GREATEST, spot, container.ofSize(size.max() + 1));
    }
    if (ledger.onlyValid() && (kind == Kind.ARRAY || isMap())) {
      // The first length costs too much where items must be searched for, each unlike the rest.
      boolean differ = kind == Kind.OBJECT || arrayRules().anyMatch(Keywords.ArrayRules::unique);
      survey.afterwards(
          () ->
              ledger.valid(
                  GREATEST,
                  spot,
                  LONG_LISTS.stream()
                      .skip(differ ? 1 : 0)
                      .filter(size::allows)
                      .flatMap(container::ofSize)));
    }
  }

  private void items() {
    for (String index : new Container(survey.generator, focus, kind).parts()) {
      survey.next(
          () ->
              having(List.of(index))
                  .ifPresentOrElse(host -> descend(index, host), () -> surplus(index)));
    }
    if (ledger.onlyValid() || arrayRules().anyMatch(Keywords.ArrayRules::unique)) {
      long count = Math.max(2, container.size().min());
      Stream.concat(container.ofSize(count), container.ofSize(count - 1))
          .findFirst()
          .map(JsonValue::asJsonArray)
          .map(
              items ->
                  Trees.JSON
                      .createArrayBuilder(items)
                      .add(0, items.get(0))
                      .build()
                      .subList(0, (int) count))
          .ifPresent(
              items -> ledger.either(REPEATED_ITEM, spot, spot.pointer(), Trees.array(items)));
    }
    arrayRules()
        .map(Keywords.ArrayRules::contains)
        .filter(Objects::nonNull)
        .forEach(this::contents);
  }

  /** An item past the end of a closed tuple. */
  private void surplus(String index) {
    ledger.invalid(
        ABOVE_GREATEST,
        spot,
        container
            .ofSize(Integer.parseInt(index))
            .map(items -> Trees.JSON.createArrayBuilder(items.asJsonArray()).add(FILLER).build()));
  }

  private void contents(Keywords.Contains contains) {
    Term item = container.term("0");
    long least = container.size().min();
    Size count = contains.count();
    Stream<JsonValue> none = repeated(item.and(Term.not(contains.schema())), Math.max(1, least));
    ledger.invalid(
        WRONG_CONTENTS, spot, Stream.concat(none, Stream.of(JsonValue.EMPTY_JSON_ARRAY)));
    if (count.isBounded()) {
      ledger.invalid(
          WRONG_CONTENTS,
          spot,
          repeated(item.and(Term.of(contains.schema())), Math.max(least, count.max() + 1)));
    }
  }

  private Stream<JsonValue> repeated(Term item, long count) {
    return survey.generator.example(item).filter(value -> count <= LONG_LISTS.get(0)).stream()
        .map(value -> Trees.array(Collections.nCopies((int) count, value)));
  }

  private void members(JsonValue plain) {
    Set<String> named = new LinkedHashSet<>();
    objectRules(focus).forEach(rules -> named.addAll(rules.named()));
    JsonValue complete = complete(plain, named);
    ledger.valid(COMPLETE, spot, Stream.of(complete));
    boolean light = Weight.of(complete, survey.budget) <= LIGHT;
    for (String key : named) {
      survey.next(() -> member(key, plain, light ? complete : plain));
    }
    Set<Term> seen = new HashSet<>();
    for (String key : isMap() ? container.parts() : List.<String>of()) {
      Term term = container.term(key);
      if (!isNamed(key)
          && !term.isBlank()
          && !survey.typing.allowed(term).isEmpty()
          && seen.add(term)) {
        survey.next(() -> having(List.of(key)).ifPresent(host -> descend(key, host)));
      }
    }
    extraMember(UNKNOWN_MEMBER, plain);
    objectRules(focus)
        .map(Keywords.ObjectRules::names)
        .filter(Objects::nonNull)
        .forEach(names -> badKey(names, plain));
  }

  /** All of the members at once or, if some exclude each other, those that fit in their order. */
  private JsonValue complete(JsonValue plain, Set<String> named) {
    Map<String, JsonValue> all = new LinkedHashMap<>();
    named.forEach(
        key ->
            survey.generator.example(container.term(key)).ifPresent(value -> all.put(key, value)));
    JsonValue whole = Spot.merged(Trees.object(all), plain);
    if (ledger.fits(spot, whole)) {
      return whole;
    }
    JsonValue some = plain;
    for (String key : all.keySet().stream().limit(64).toList()) {
      JsonValue more = Spot.with(some, key, whole.asJsonObject().getOrDefault(key, FILLER));
      some = ledger.fits(spot, more) ? more : some;
    }
    return some;
  }

  private void member(String key, JsonValue plain, JsonValue complete) {
    String target = Pointers.child(spot.pointer(), key);
    Optional<JsonValue> host =
        plain.asJsonObject().containsKey(key) ? Optional.of(plain) : having(List.of(key));
    if (host.isEmpty()) {
      ledger.invalid(
          UNKNOWN_MEMBER, spot, target, Stream.of(Spot.with(plain, key, FILLER)), Set.of());
      return;
    }
    if (!ledger.either(
        MISSING,
        spot,
        target,
        Spot.without(plain.asJsonObject().containsKey(key) ? plain : complete, key))) {
      ledger.either(MISSING, spot, target, Spot.without(complete, key));
    }
    objectRules(focus)
        .flatMap(rules -> rules.dependents().stream())
        .filter(dependent -> dependent.trigger().equals(key))
        .flatMap(dependent -> dependent.names().stream())
        .forEach(
            needed ->
                ledger.either(
                    MISSING,
                    spot,
                    Pointers.child(spot.pointer(), needed),
                    Spot.without(host.get(), needed)));
    descend(key, host.get());
  }

  private void descend(String part, JsonValue host) {
    survey.visit(spot.child(part, container.term(part), host));
  }

  /** Adds a member that no name or pattern of the term provides for. */
  void extraMember(Case.Kind label, JsonValue object) {
    if (ledger.onlyValid()) {
      return;
    }
    STRANGE_KEYS.stream()
        .filter(key -> !isNamed(key) && !object.asJsonObject().containsKey(key))
        .filter(
            key ->
                objectRules(spot.term())
                    .flatMap(rules -> rules.patterns().stream())
                    .noneMatch(each -> each.pattern().find(key, survey.budget)))
        .findFirst()
        .ifPresent(
            key ->
                ledger.either(label, spot, Pointers.child(spot.pointer(), key), plus(object, key)));
  }

  private void badKey(Schema names, JsonValue plain) {
    ledger.invalid(
        BAD_KEY,
        spot,
        survey.generator.candidates(Term.not(names), Kind.STRING, 4).stream()
            .map(key -> plus(plain, ((JsonString) key).getString())));
  }

  private JsonValue plus(JsonValue object, String key) {
    return Spot.with(object, key, survey.generator.example(container.term(key)).orElse(FILLER));
  }

  private boolean isMap() {
    return objectRules(focus)
        .anyMatch(
            rules ->
                !rules.patterns().isEmpty()
                    || Stream.of(rules.additional(), rules.unevaluated())
                        .anyMatch(
                            rest -> rest != null && !Term.of(rest).isAny() && !rest.isFalse()));
  }

  private boolean isNamed(String key) {
    return objectRules(spot.term()).anyMatch(rules -> rules.properties().containsKey(key));
  }

  private static Stream<Keywords.ObjectRules> objectRules(Term term) {
    return term.atoms().stream().map(atom -> atom.keywords().objects());
  }

  private Stream<Keywords.ArrayRules> arrayRules() {
    return focus.atoms().stream().map(atom -> atom.keywords().arrays());
  }
}
