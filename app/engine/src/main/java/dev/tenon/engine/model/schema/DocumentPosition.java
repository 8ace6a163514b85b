package dev.tenon.engine.model.schema;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.FlatObject;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A position in a schema document, which remembers the positions below it that were visited. */
final class DocumentPosition {
  final JsonValue value;
  final Location location;

  /** The innermost resource around it, or the one that it starts. */
  Resource resource;

  /** Whether it has been inspected as a schema. */
  boolean inspected;

  /** The keyword that applies it; empty if only references do. */
  String holder = "";

  /** Its schema with no dynamic anchor in force, and those with some, which are rare. */
  private @Nullable Schema plain;

  private @Nullable Map<Map<String, DocumentPosition>, Schema> scoped;

  /** Its members, once a position below it is asked for. */
  private @Nullable FlatObject members;

  private @Nullable DocumentPosition @Nullable [] children;

  DocumentPosition(JsonValue value, Location location, Resource resource) {
    this.value = value;
    this.location = location;
    this.resource = resource;
  }

  @Nullable Schema builtFor(Map<String, DocumentPosition> scope) {
    if (scope.isEmpty()) {
      return plain;
    }
    return scoped == null ? null : scoped.get(scope);
  }

  void remember(Map<String, DocumentPosition> scope, Schema schema) {
    if (scope.isEmpty()) {
      plain = schema;
    } else {
      scoped = scoped == null ? new HashMap<>() : scoped;
      scoped.put(scope, schema);
    }
  }

  @Nullable DocumentPosition find(String token) {
    if (value instanceof JsonObject) {
      int index = members().indexOf(token);
      return index < 0 ? null : child(index);
    }
    return Pointers.step(value, token) == null ? null : child(Integer.parseInt(token));
  }

  DocumentPosition child(String token) {
    return requireNonNull(find(token));
  }

  /** Its items or its members' values, in order, in a new list. */
  List<DocumentPosition> children() {
    int size = size();
    List<DocumentPosition> all = new ArrayList<>(size);
    for (int index = 0; index < size; index++) {
      all.add(child(index));
    }
    return all;
  }

  private DocumentPosition child(int index) {
    if (children == null) {
      children = new DocumentPosition[size()];
    }
    DocumentPosition child = children[index];
    if (child == null) {
      boolean isItem = value instanceof JsonArray;
      child =
          new DocumentPosition(
              isItem ? value.asJsonArray().get(index) : members().valueAt(index),
              location.child(isItem ? Integer.toString(index) : members().keyAt(index)),
              resource);
      children[index] = child;
    }
    return child;
  }

  private int size() {
    return value instanceof JsonArray items ? items.size() : members().size();
  }

  private FlatObject members() {
    if (members == null) {
      members = FlatObject.of(value);
    }
    return members;
  }

  /** A schema with its own base URI, dialect and anchors. */
  static final class Resource {
    final String uri;
    final Dialect dialect;

    /** By name; the empty name is {@code $recursiveAnchor}. */
    final Map<String, DocumentPosition> dynamicAnchors = new LinkedHashMap<>();

    /** By fragment; the empty one is its root. A fragment with several positions is ambiguous. */
    final Map<String, Set<DocumentPosition>> anchors = new HashMap<>();

    Resource(String uri, Dialect dialect) {
      this.uri = uri;
      this.dialect = dialect;
    }

    /** As {@link #anchor}, where the empty name stands for none. */
    void named(String name, DocumentPosition position) {
      if (!name.isEmpty()) {
        anchor(name, position);
      }
    }

    void anchor(String name, DocumentPosition position) {
      anchors.computeIfAbsent(name, key -> new LinkedHashSet<>()).add(position);
    }
  }
}
