package dev.tenon.files;

import dev.tenon.api.Code;
import dev.tenon.api.Pointers;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the local files that a schema refers to, and gives each the URI under which the engine will
 * look for it. Only relative references are followed. One that names no file is left to the engine.
 */
final class LocalReferences {
  /** Stands for the base of a schema without {@code $id}. */
  private static final String NO_BASE = "unnamed:/";

  private static final Set<String> DATA = Set.of("const", "enum", "default", "examples", "example");
  private static final Set<String> NAMED_SCHEMAS =
      Set.of(
          "properties",
          "patternProperties",
          "$defs",
          "definitions",
          "dependencies",
          "dependentSchemas");

  private record Pending(ParsedFile schema, URI base) {}

  private final ContractFiles files;
  private final Set<String> supplied;
  private final Map<String, ParsedFile> found = new LinkedHashMap<>();
  private final Deque<Pending> pending = new ArrayDeque<>();
  private long size;

  /** Takes the URIs that the contract supplies itself. */
  LocalReferences(ContractFiles files, Set<String> supplied) {
    this.files = files;
    this.supplied = supplied;
  }

  /** The files that these schemas reach, and those that are offered under their {@code $id}. */
  Map<String, ParsedFile> reachedFrom(List<ParsedFile> schemas, List<ParsedFile> offered) {
    schemas.forEach(schema -> pending.add(new Pending(schema, URI.create(NO_BASE))));
    for (ParsedFile schema : offered) {
      URI id =
          id(schema.value())
              .filter(URI::isAbsolute)
              .orElseThrow(
                  () ->
                      InputException.at(
                          schema.place(""),
                          Code.INVALID_REQUEST,
                          "a --resource needs an absolute $id"));
      add(id, schema);
    }
    while (!pending.isEmpty()) {
      Pending next = pending.remove();
      visit(next.schema, next.schema.value(), next.base, false);
    }
    return found;
  }

  private void visit(ParsedFile in, JsonValue value, URI base, boolean keysAreNames) {
    if (value instanceof JsonArray items) {
      items.forEach(item -> visit(in, item, base, false));
    } else if (value instanceof JsonObject members) {
      URI own = id(members).map(base::resolve).orElse(base);
      members.forEach(
          (key, member) -> {
            if (keysAreNames) {
              visit(in, member, own, false);
            } else if (key.equals("$ref") || key.equals("$dynamicRef")) {
              uri(member).ifPresent(reference -> follow(in, own, reference));
            } else if (!DATA.contains(key)) {
              visit(in, member, own, NAMED_SCHEMAS.contains(key));
            }
          });
    }
  }

  private void follow(ParsedFile in, URI base, URI reference) {
    if (reference.isAbsolute()
        || reference.getRawAuthority() != null
        || reference.getPath().startsWith("/")) {
      return;
    }
    InputFile from = in.input();
    String name;
    try {
      name =
          Path.of(from.path() == null ? "-" : from.name())
              .resolveSibling(reference.getPath())
              .normalize()
              .toString();
    } catch (InvalidPathException e) {
      return;
    }
    URI uri = base.resolve(reference);
    if (supplied.contains(key(uri)) || !Files.isRegularFile(files.inputs.path(name))) {
      return;
    }
    ParsedFile known = found.get(key(uri));
    if (known == null) {
      add(uri, files.schemaIn(name));
    } else if (!ContractFile.identity(known.input()).equals(files.inputs.path(name).normalize())) {
      throw InputException.at(
          FilePosition.of(from.name()),
          Code.UNRESOLVED_REFERENCE,
          "%s and %s would both be the resource %s; give the schema an $id that has its folder"
              .formatted(known.input().name(), name, key(uri)));
    }
  }

  private void add(URI uri, ParsedFile schema) {
    size += schema.value().toString().length();
    if (size > files.tenon.limits().bytes()) {
      throw InputException.at(
          schema.place(""),
          Code.LIMIT_EXCEEDED,
          "the contract's files are larger than the limit of "
              + files.tenon.limits().bytes()
              + " bytes");
    }
    found.put(key(uri), schema);
    pending.add(new Pending(schema, uri));
  }

  /** As RFC 3986 has it, which drops the steps that lead above the root. */
  private static String key(URI uri) {
    String text =
        uri.toString().replaceFirst("^([^:/]+:(//[^/]*)?/)(\\.\\./)+", "$1").replace("%20", " ");
    return text.startsWith(NO_BASE) ? text.substring(NO_BASE.length()) : text;
  }

  private static Optional<URI> id(JsonValue schema) {
    boolean isDraft4 = String.valueOf(Pointers.step(schema, "$schema")).contains("draft-04");
    return uri(Pointers.step(schema, isDraft4 ? "id" : "$id"));
  }

  /** The document that a reference or an identifier names, unless that is its own. */
  private static Optional<URI> uri(@Nullable JsonValue value) {
    String text = value instanceof JsonString string ? string.getString().split("#", 2)[0] : "";
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(new URI(text.replace(" ", "%20")));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }
}
