package dev.tenon.engine.analysis.cases;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.spi.Place;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a valid instance, where other values can be tried.
 *
 * @param term what a value must satisfy here
 * @param parent the location of the object or array around it; null at the root
 * @param token its key or index there
 * @param host the value at the parent's location
 * @param kept the members that an object must have here for the term to be in force
 */
record CaseLocation(
    Term term, @Nullable CaseLocation parent, String token, JsonValue host, List<String> kept) {

  static CaseLocation root(Term term) {
    return new CaseLocation(term, null, "", JsonValue.NULL, List.of());
  }

  CaseLocation child(String part, Term childTerm, JsonValue value) {
    return new CaseLocation(childTerm, this, part, value, List.of());
  }

  /** The same place, where more must hold. */
  CaseLocation and(Term more) {
    return new CaseLocation(term.and(more), parent, token, host, kept);
  }

  CaseLocation keeping(List<String> members) {
    return new CaseLocation(
        term, parent, token, host, Stream.concat(kept.stream(), members.stream()).toList());
  }

  String pointer() {
    return parent == null ? "" : Pointers.child(parent.pointer(), token);
  }

  int depth() {
    return parent == null ? 0 : parent.depth() + 1;
  }

  /** The whole instance, with this value here and all else unchanged. */
  JsonValue embed(JsonValue value) {
    return parent == null ? value : parent.embed(EditedCopies.with(host, token, value));
  }

  /** As {@link #embed}, for a value that needs other neighbours, as the tag of a union does. */
  Optional<JsonValue> rebuild(JsonValue value, Generator generator) {
    if (parent == null) {
      return Optional.empty();
    }
    Place.Step step =
        host instanceof JsonObject
            ? new Place.Step.Member(token, true)
            : new Place.Step.Index(Integer.parseInt(token));
    return generator.with(parent.term, step, value, any -> true).map(parent::embed);
  }
}
