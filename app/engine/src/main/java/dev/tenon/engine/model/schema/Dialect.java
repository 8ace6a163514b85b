package dev.tenon.engine.model.schema;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.TenonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The keywords that have a meaning in one schema resource.
 *
 * @param lenient whether older spellings keep their meaning, as they do when none is declared
 * @param assertsFormats whether its meta-schema has formats checked, whatever the contract says
 */
public record Dialect(Draft draft, boolean lenient, Set<String> keywords, boolean assertsFormats) {
  private static final Map<Draft, Dialect> STANDARD = new EnumMap<>(Draft.class);

  static {
    for (Draft draft : Draft.values()) {
      Set<String> keywords = MetaSchemas.names(draft);
      keywords.add("$ref");
      if (draft.since(Draft.DRAFT_2019_09)) {
        // Its meta-schema only reserves this name.
        keywords.remove("dependencies");
      }
      if (draft == Draft.DRAFT_2020_12) {
        keywords.removeAll(Set.of("$recursiveRef", "$recursiveAnchor"));
      }
      STANDARD.put(draft, new Dialect(draft, false, Set.copyOf(keywords), false));
    }
  }

  /** Draft 2020-12 with the older spellings that generators still emit. */
  public static final Dialect UNDECLARED = undeclared();

  public static Dialect of(Draft draft) {
    return requireNonNull(STANDARD.get(draft));
  }

  private static Dialect undeclared() {
    Set<String> keywords = new HashSet<>(of(Draft.DRAFT_2020_12).keywords);
    keywords.addAll(Set.of("dependencies", "additionalItems", "nullable"));
    return new Dialect(Draft.DRAFT_2020_12, true, Set.copyOf(keywords), false);
  }

  public boolean knows(String keyword) {
    return keywords.contains(keyword);
  }

  /** Whether a {@code $ref} makes the keywords beside it void, as it does up to Draft 7. */
  public boolean referenceStandsAlone() {
    return !draft.since(Draft.DRAFT_2019_09);
  }

  String idKeyword() {
    return draft == Draft.DRAFT_4 ? "id" : "$id";
  }

  /** The dialect of a custom meta-schema that is written in this one and lists vocabularies. */
  Dialect withVocabularies(JsonObject vocabularies, Function<String, TenonException> unknown) {
    String prefix = draft.uri().replaceFirst("schema$", "vocab/");
    Set<String> enabled = new HashSet<>(MetaSchemas.vocabulary(prefix + "core").orElseThrow());
    vocabularies.forEach(
        (uri, required) -> {
          Optional<Set<String>> known =
              uri.startsWith(prefix) ? MetaSchemas.vocabulary(uri) : Optional.empty();
          if (known.isEmpty() && !required.equals(JsonValue.FALSE)) {
            throw unknown.apply(uri);
          }
          known.ifPresent(enabled::addAll);
        });
    boolean asserts =
        vocabularies.containsKey(prefix + "format-assertion")
            || JsonValue.TRUE.equals(vocabularies.get(prefix + "format"));
    return new Dialect(draft, false, Set.copyOf(enabled), asserts);
  }
}
