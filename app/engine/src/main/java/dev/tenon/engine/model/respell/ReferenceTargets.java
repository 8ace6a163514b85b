package dev.tenon.engine.model.respell;

import static java.util.stream.Collectors.joining;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Uris;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a schema's local references lead. One that misses leads to the only definition of its name:
 * generators nest one model's schema in another's, and leave its references as they were.
 */
final class ReferenceTargets {
  private static final Set<String> HOLDERS = Set.of("$defs", "defs", "definitions", "schemas");
  private static final Pattern BARE_NAME = Pattern.compile("#?[\\w-]+");

  private final ReadingLog log;
  private final String idKeyword;
  private final Map<String, List<Location>> definitions = new LinkedHashMap<>();
  private final Set<String> references = new HashSet<>();

  /** The pointer that each reference should have, if it has another. */
  private final Map<String, String> corrections = new HashMap<>();

  private JsonValue root = JsonValue.TRUE;

  /** Whether a bare name may be an anchor or a relative URI. */
  private boolean hasIdentifiers;

  ReferenceTargets(ReadingLog log, String idKeyword) {
    this.log = log;
    this.idKeyword = idKeyword;
    this.hasIdentifiers = !log.source.resources().isEmpty();
  }

  void note(SchemaEdit schema) {
    if (isDefinition(schema)) {
      definitions.computeIfAbsent(schema.at.token(), name -> new ArrayList<>()).add(schema.at);
    }
    if (schema.get("$ref") instanceof JsonString reference) {
      references.add(reference.getString());
    }
    hasIdentifiers |=
        schema.has(idKeyword) || schema.has("$anchor") || schema.has("$dynamicAnchor");
  }

  static boolean isDefinition(SchemaEdit schema) {
    return HOLDERS.contains(schema.holder);
  }

  /** A reference to each definition that is the only one of its name. */
  List<String> toDefinitions() {
    return definitions.keySet().stream()
        .flatMap(name -> Stream.ofNullable(only(name)))
        .map(ReferenceTargets::referenceTo)
        .toList();
  }

  private static String referenceTo(String pointer) {
    return "#" + pointer.replace("%", "%25");
  }

  void noteUnseenPart() {
    hasIdentifiers = true;
  }

  /** Takes the text with its keywords read, and tells whether a reference must change. */
  boolean settle(JsonValue read) {
    root = read;
    for (String reference : references) {
      String pointer = isPointer(reference) ? Uris.fragment(reference) : null;
      String meant =
          pointer != null && at(log.source.schema(), pointer) != null
              ? log.destination(pointer)
              : definition(reference);
      if (meant != null && !meant.equals(pointer)) {
        corrections.put(reference, meant);
      }
    }
    return !corrections.isEmpty();
  }

  /** Inside such a schema, pointers start from it and not from the root. */
  boolean startsResource(SchemaEdit schema) {
    return !schema.holder.isEmpty()
        && schema.get(idKeyword) instanceof JsonString id
        && !id.getString().startsWith("#");
  }

  void correct(SchemaEdit schema) {
    if (schema.get("$ref") instanceof JsonString reference
        && corrections.containsKey(reference.getString())) {
      String meant = referenceTo(corrections.get(reference.getString()));
      schema.read("$ref", Trees.string(meant), "the reference is read as " + Wording.quote(meant));
    }
  }

  /** The schema that a reference leads to, if that is in this text. */
  @Nullable JsonValue follow(String reference) {
    String pointer =
        corrections.getOrDefault(reference, isPointer(reference) ? Uris.fragment(reference) : null);
    return pointer == null ? null : at(root, pointer);
  }

  /** The name of the definition that a reference, or a name, stands for. */
  static String name(String reference) {
    String path = reference.contains("#") ? Uris.fragment(reference) : reference;
    return path.substring(path.lastIndexOf('/') + 1).replace("~1", "/").replace("~0", "~");
  }

  /** The pointer that a reference which misses must mean. It may go on into the definition. */
  private @Nullable String definition(String reference) {
    if (!isPointer(reference)) {
      return !hasIdentifiers && BARE_NAME.matcher(reference).matches()
          ? only(name(reference))
          : null;
    }
    List<String> tokens = Pointers.parse(Uris.fragment(reference)).orElse(List.of());
    for (int index = tokens.size() - 1; index >= 0; index--) {
      if (index == 0 ? tokens.size() == 1 : HOLDERS.contains(tokens.get(index - 1))) {
        String definition = only(tokens.get(index));
        if (definition == null) {
          return null;
        }
        String meant =
            definition
                + tokens.stream()
                    .skip(index + 1L)
                    .map(each -> Pointers.child("", each))
                    .collect(joining());
        return at(root, meant) == null ? null : meant;
      }
    }
    return null;
  }

  /** The only definition of a name. Copies of it count as one. */
  private @Nullable String only(String name) {
    List<Location> found = definitions.get(name);
    if (found == null) {
      return null;
    }
    String first = found.get(0).pointer();
    JsonValue text = at(root, first);
    for (Location other : found.subList(1, found.size())) {
      JsonValue copy = at(root, other.pointer());
      log.budget.spend(String.valueOf(copy).length());
      if (text == null || !JsonValues.same(text, copy)) {
        return null;
      }
    }
    return first;
  }

  private static boolean isPointer(String reference) {
    return reference.startsWith("#/");
  }

  private @Nullable JsonValue at(JsonValue text, String pointer) {
    log.budget.spend(20 + pointer.length());
    return Pointers.parse(pointer).map(tokens -> Pointers.follow(text, tokens)).orElse(null);
  }
}
