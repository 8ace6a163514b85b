package dev.tenon.engine.schema;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the schemas to which a contract gives an absolute URI, so that a registry can keep them.
 */
public final class Identifiers {
  private static final Pattern ABSOLUTE =
      Pattern.compile("[A-Za-z][A-Za-z0-9+.-]{0,40}:[^\\p{Cntrl}\\p{Cs}]{1,500}");

  /** A schema that means the same wherever it is read: it states its dialect and its whole URI. */
  public record Identified(String uri, JsonValue schema) {}

  private final List<Identified> found = new ArrayList<>();
  private final Budget budget;

  private Identifiers(Budget budget) {
    this.budget = budget;
  }

  /** Whether a URI could be that of a registered schema. */
  static boolean isRegistrable(String uri) {
    return ABSOLUTE.matcher(uri).matches() && MetaSchemas.find(uri).isEmpty();
  }

  /** Those in an admitted schema, at any depth, and in the resources that it reaches. */
  public static List<Identified> of(SchemaSource source, SchemaGraph graph, Budget budget) {
    Identifiers identifiers = new Identifiers(budget);
    Documents documents = new Documents(source, Inspector.TRUSTING, budget);
    Site root = documents.root();
    identifiers.visit(root, null);
    graph.schemas().stream()
        .map(schema -> schema.location().document())
        .distinct()
        .filter(source.resources()::containsKey)
        .forEach(
            key -> {
              String uri = Uris.withoutFragment(Uris.resolve("", key));
              if (isRegistrable(uri)) {
                Site document = documents.resolve(root, "$ref", uri);
                JsonValue schema = identifiers.visit(document, null);
                if (!uri.equals(document.resource.uri)) {
                  identifiers.keep(uri, schema);
                }
              }
            });
    return List.copyOf(identifiers.found);
  }

  /** Gives the value with every resource in it made explicit, and keeps those resources. */
  private JsonValue visit(Site site, @Nullable JsonValue inherited) {
    budget.spend(1);
    if (site.value instanceof JsonArray) {
      return Trees.array(site.children().stream().map(item -> visit(item, inherited)).toList());
    }
    boolean starts =
        site.inspected && site.resource.anchors.getOrDefault("", Set.of()).contains(site);
    JsonValue result = site.value;
    if (site.value instanceof JsonObject object) {
      JsonValue dialect = starts ? object.getOrDefault("$schema", inherited) : inherited;
      Map<String, JsonValue> members = new LinkedHashMap<>();
      object.keySet().forEach(key -> members.put(key, visit(site.child(key), dialect)));
      if (starts) {
        makeExplicit(members, site.resource, dialect);
      }
      result = Trees.object(members);
    }
    if (starts) {
      keep(site.resource.uri, result);
    }
    return result;
  }

  private static void makeExplicit(
      Map<String, JsonValue> schema, Site.Resource resource, @Nullable JsonValue declared) {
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
      found.add(new Identified(uri, schema));
    }
  }
}
