package dev.tenon.engine.model.schema;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Pointers;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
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

  private final Map<String, DocumentPosition> children = new HashMap<>();

  DocumentPosition(JsonValue value, Location location, Resource resource) {
    this.value = value;
    this.location = location;
    this.resource = resource;
  }

  @Nullable DocumentPosition find(String token) {
    JsonValue child = Pointers.step(value, token);
    return child == null
        ? null
        : children.computeIfAbsent(
            token, key -> new DocumentPosition(child, location.child(key), resource));
  }

  DocumentPosition child(String token) {
    return requireNonNull(find(token));
  }

  /** Its items or its members' values, in order. */
  List<DocumentPosition> children() {
    if (value instanceof JsonArray array) {
      return IntStream.range(0, array.size())
          .mapToObj(index -> child(Integer.toString(index)))
          .toList();
    }
    return value.asJsonObject().keySet().stream().map(this::child).toList();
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

    void anchor(String name, DocumentPosition position) {
      anchors.computeIfAbsent(name, key -> new LinkedHashSet<>()).add(position);
    }
  }
}
