package dev.tenon.engine.analysis.cases;

import static dev.tenon.api.Case.Kind.BAD_KEY;
import static dev.tenon.api.Case.Kind.COMPLETE;
import static dev.tenon.api.Case.Kind.MISSING;
import static dev.tenon.api.Case.Kind.UNKNOWN_MEMBER;

import dev.tenon.api.Case;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.generate.ContainerValues;
import dev.tenon.engine.model.generate.TextLength;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The cases of an object, and the way on to its members. */
final class ObjectCases extends ContainerCases {
  private static final List<String> STRANGE_KEYS = List.of("unknown", "X", "0", "!", "");

  /** An optional member is left out of a complete object only if that is no heavier than this. */
  private static final int LIGHT = 1000;

  ObjectCases(CaseGenerator walk, CaseLocation here, Term focus) {
    super(walk, here, focus, Kind.OBJECT);
  }

  @Override
  void parts(JsonValue plain) {
    Set<String> named = focus.namedKeys();
    JsonValue complete = complete(plain, named);
    collector.valid(COMPLETE, here, Stream.of(complete));
    boolean light = TextLength.of(complete, walk.budget) <= LIGHT;
    for (String key : named) {
      if (!walk.skips.test(container.term(key))) {
        walk.next(() -> member(key, plain, light ? complete : plain));
      }
    }
    Set<Term> seen = new HashSet<>();
    for (String key : isMap() ? container.parts() : List.<String>of()) {
      Term term = container.term(key);
      if (!isNamed(key) && !term.isBlank() && seen.add(term)) {
        walk.next(
            () ->
                having(List.of(key))
                    .ifPresentOrElse(host -> descend(key, host), () -> forbidden(key, plain)));
      }
    }
    extraMember(UNKNOWN_MEMBER, plain);
    focus
        .objectRules()
        .map(Keywords.ObjectRules::names)
        .filter(Objects::nonNull)
        .forEach(names -> badKey(names, plain));
  }

  /** All of the members at once or, if some exclude each other, those that fit in their order. */
  private JsonValue complete(JsonValue plain, Set<String> named) {
    Map<String, JsonValue> all = new LinkedHashMap<>();
    named.forEach(
        key -> walk.generator.example(container.term(key)).ifPresent(value -> all.put(key, value)));
    JsonValue whole = EditedCopies.merged(Trees.object(all), plain);
    if (collector.fits(here, whole)) {
      return whole;
    }
    JsonValue some = plain;
    for (String key : all.keySet().stream().limit(64).toList()) {
      JsonValue more = EditedCopies.with(some, key, whole.asJsonObject().getOrDefault(key, FILLER));
      some = collector.fits(here, more) ? more : some;
    }
    return some;
  }

  private void member(String key, JsonValue plain, JsonValue complete) {
    String target = Pointers.child(here.pointer(), key);
    Optional<JsonValue> host =
        plain.asJsonObject().containsKey(key) ? Optional.of(plain) : having(List.of(key));
    if (host.isEmpty()) {
      forbidden(key, plain);
      return;
    }
    if (!collector.either(
        MISSING,
        here,
        target,
        EditedCopies.without(plain.asJsonObject().containsKey(key) ? plain : complete, key))) {
      collector.either(MISSING, here, target, EditedCopies.without(complete, key));
    }
    new ContainerValues(walk.generator, focus, Kind.OBJECT)
        .neededWith(key)
        .forEach(
            needed ->
                collector.either(
                    MISSING,
                    here,
                    Pointers.child(here.pointer(), needed),
                    EditedCopies.without(host.get(), needed)));
    descend(key, host.get());
  }

  private void forbidden(String key, JsonValue plain) {
    collector.invalid(
        UNKNOWN_MEMBER,
        here,
        Pointers.child(here.pointer(), key),
        Stream.of(EditedCopies.with(plain, key, FILLER)),
        Set.of());
  }

  /** Adds a member that no name or pattern of the term provides for. */
  void extraMember(Case.Kind label, JsonValue object) {

    STRANGE_KEYS.stream()
        .filter(key -> !isNamed(key) && !object.asJsonObject().containsKey(key))
        .filter(
            key ->
                here.term()
                    .objectRules()
                    .flatMap(rules -> rules.patterns().stream())
                    .noneMatch(each -> each.pattern().find(key, walk.budget)))
        .findFirst()
        .ifPresent(
            key ->
                collector.either(
                    label, here, Pointers.child(here.pointer(), key), plus(object, key)));
  }

  private void badKey(Schema names, JsonValue plain) {
    collector.invalid(
        BAD_KEY,
        here,
        walk.generator.candidates(Term.not(names), Kind.STRING, 4).stream()
            .map(key -> plus(plain, ((JsonString) key).getString())));
  }

  private JsonValue plus(JsonValue object, String key) {
    return EditedCopies.with(
        object, key, walk.generator.example(container.term(key)).orElse(FILLER));
  }

  private boolean isMap() {
    return focus
        .objectRules()
        .anyMatch(
            rules ->
                !rules.patterns().isEmpty()
                    || Stream.of(rules.additional(), rules.unevaluated())
                        .anyMatch(
                            rest -> rest != null && !Term.of(rest).isAny() && !rest.isFalse()));
  }

  private boolean isNamed(String key) {
    return here.term().atomsAbout(key, walk.budget).stream()
        .anyMatch(atom -> atom.keywords().objects().properties().containsKey(key));
  }
}
