package dev.tenon.engine.model.schema;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.IdentifiedSchema;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the schemas to which a contract gives an absolute URI, so that a registry can keep them.
 */
public final class Identifiers {
  private static final Pattern ABSOLUTE =
      Pattern.compile("[A-Za-z][A-Za-z0-9+.-]{0,40}:[^\\p{Cntrl}\\p{Cs}]{1,500}");

  private final List<IdentifiedSchema> found = new ArrayList<>();
  private final Set<String> kept = new HashSet<>();

  /** The documents that the kept schemas refer to. */
  private final Queue<String> wanted = new ArrayDeque<>();

  private final JsonObject resources;
  private final Documents documents;
  private final DocumentPosition outside;
  private final Budget budget;

  private Identifiers(SchemaSource source, Dialect dialect, Budget budget) {
    this.resources = source.resources();
    this.documents = new Documents(source, SchemaInspector.TRUSTING, budget);
    // No document has this base, and a relative key that is resolved against it stays as it is.
    this.outside =
        new DocumentPosition(
            JsonValue.TRUE, Location.root(""), new DocumentPosition.Resource("#", dialect));
    this.budget = budget;
  }

  /** Whether a URI could be that of a registered schema. */
  static boolean isRegistrable(String uri) {
    return ABSOLUTE.matcher(uri).matches() && MetaSchemas.find(uri).isEmpty();
  }

  /** Those in an admitted schema, at any depth, and in the resources that it or they refer to. */
  public static List<IdentifiedSchema> of(SchemaSource source, SchemaGraph graph, Budget budget) {
    DocumentPosition root = new Documents(source, SchemaInspector.TRUSTING, budget).root();
    Identifiers identifiers = new Identifiers(source, root.resource.dialect, budget);
    identifiers.visit(root, null);
    graph.schemas().stream()
        .map(schema -> schema.location().document())
        .distinct()
        .filter(source.resources()::containsKey)
        .forEach(identifiers::visitResource);
    identifiers.visitWanted();
    return List.copyOf(identifiers.found);
  }

  /** Another contract may refer to a part that this one never uses, and so to its resources. */
  private void visitWanted() {
    Map<String, String> keys = new HashMap<>();
    resources.keySet().forEach(key -> urisOf(key).forEach(uri -> keys.putIfAbsent(uri, key)));
    for (String uri = wanted.poll(); uri != null; uri = wanted.poll()) {
      String key = keys.remove(uri);
      if (key != null && isRegistrable(uri) && !kept.contains(uri)) {
        visitResource(key);
      }
    }
  }

  private void visitResource(String key) {
    DocumentPosition document = documents.resolve(outside, "$ref", Uris.withoutFragment(key));
    JsonValue schema = visit(document, null);
    urisOf(key).stream()
        .filter(uri -> !uri.equals(document.resource.uri))
        .forEach(uri -> keep(uri, schema));
  }

  /** A resource is found by its key, and by its own identifier in any dialect's spelling. */
  private List<String> urisOf(String key) {
    String id =
        resources.get(key) instanceof JsonObject schema
            ? schema.getString("$id", schema.getString("id", ""))
            : "";
    return Stream.of(Uris.resolve("", key), Uris.resolve(key, id))
        .map(Uris::withoutFragment)
        .distinct()
        .toList();
  }

  private void noteReferences(JsonObject schema, String base) {
    for (String keyword : List.of("$ref", "$dynamicRef")) {
      if (schema.get(keyword) instanceof JsonString reference && isRegistrable(base)) {
        budget.spend(base.length());
        wanted.add(Uris.withoutFragment(Uris.resolve(base, reference.getString())));
      }
    }
  }

  /** Gives the value with every resource in it made explicit, and keeps those resources. */
  private JsonValue visit(DocumentPosition position, @Nullable JsonValue inherited) {
    budget.spend(1);
    if (position.value instanceof JsonArray) {
      return Trees.array(position.children().stream().map(item -> visit(item, inherited)).toList());
    }
    boolean starts =
        position.inspected
            && position.resource.anchors.getOrDefault("", Set.of()).contains(position);
    JsonValue result = position.value;
    if (position.value instanceof JsonObject object) {
      JsonValue dialect = starts ? object.getOrDefault("$schema", inherited) : inherited;
      Map<String, JsonValue> members = new LinkedHashMap<>();
      object.keySet().forEach(key -> members.put(key, visit(position.child(key), dialect)));
      if (position.inspected && !resources.isEmpty()) {
        noteReferences(object, position.resource.uri);
      }
      if (starts) {
        makeExplicit(members, position.resource, dialect);
      }
      result = Trees.object(members);
    }
    if (starts) {
      keep(position.resource.uri, result);
    }
    return result;
  }

  private static void makeExplicit(
      Map<String, JsonValue> schema,
      DocumentPosition.Resource resource,
      @Nullable JsonValue declared) {
    Dialect dialect = resource.dialect;
    String uri = dialect.lenient() ? "http://json-schema.org/schema" : dialect.draft().uri();
    schema.putIfAbsent("$schema", requireNonNullElse(declared, Trees.string(uri)));
    if (schema.get(dialect.idKeyword()) instanceof JsonString id) {
      String fragment = id.getString().substring(Uris.withoutFragment(id.getString()).length());
      schema.put(dialect.idKeyword(), Trees.string(resource.uri + fragment));
    }
  }

  private void keep(String uri, JsonValue schema) {
    if (isRegistrable(uri)) {
      // Nested resources repeat each other's text.
      budget.spend(JsonWriter.bytes(schema).length);
      kept.add(uri);
      found.add(new IdentifiedSchema(uri, schema));
    }
  }
}
