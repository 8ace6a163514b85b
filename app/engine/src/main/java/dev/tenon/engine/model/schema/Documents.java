package dev.tenon.engine.model.schema;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.DocumentPosition.Resource;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads documents as references reach them, inspects them and indexes their identifiers. */
final class Documents {
  private static final int STEPS_PER_SCHEMA = 200;

  private final SchemaSource source;
  private final SchemaInspector inspector;
  private final Budget budget;
  private final AvailableDocuments supplied;
  private final Map<String, Set<DocumentPosition>> roots = new HashMap<>();

  Documents(SchemaSource source, SchemaInspector inspector, Budget budget) {
    this.source = source;
    this.inspector = inspector;
    this.budget = budget;
    this.supplied = new AvailableDocuments(source);
  }

  DocumentPosition root() {
    return read("", "", source.schema(), supplied.defaultDialect());
  }

  private DocumentPosition read(String uri, String document, JsonValue schema, Dialect assumed) {
    Location at = document.isEmpty() ? source.root() : Location.root(document);
    DocumentPosition root = new DocumentPosition(schema, at, new Resource(uri, assumed));
    inspect(root, true);
    register(uri, root);
    return root;
  }

  /** The schema that a reference keyword leads to. */
  DocumentPosition resolve(DocumentPosition from, String keyword, String reference) {
    Location at = from.location.child(keyword);
    budget.spend(from.resource.uri.length());
    String uri = Uris.resolve(from.resource.uri, reference);
    String document = Uris.withoutFragment(uri);
    Resource resource =
        document.equals(from.resource.uri) ? from.resource : resource(document, from, at);
    String fragment = Uris.fragment(uri);
    boolean isPointer = fragment.startsWith("/");
    DocumentPosition target = only(resource.anchors.get(isPointer ? "" : fragment), at);
    if (isPointer) {
      Optional<List<String>> tokens = Pointers.parse(fragment);
      target = tokens.isEmpty() ? null : target;
      for (String token : tokens.orElse(List.of())) {
        target = target == null ? null : target.find(token);
      }
    }
    if (target == null) {
      throw source.refuse(
          Code.UNRESOLVED_REFERENCE, at, "nothing stands at " + JsonValues.quote(reference));
    }
    // A target under an unknown keyword is a schema only now, and its identifiers stay private.
    inspect(target, false);
    return target;
  }

  private Resource resource(String uri, DocumentPosition from, Location at) {
    DocumentPosition root = only(roots.get(uri), at);
    if (root == null) {
      AvailableDocuments.Document found = supplied.require(uri, at);
      root = read(uri, found.key(), found.schema(), from.resource.dialect);
    }
    return root.resource;
  }

  private @Nullable DocumentPosition only(@Nullable Set<DocumentPosition> positions, Location at) {
    if (positions == null) {
      return null;
    }
    DocumentPosition first = positions.iterator().next();
    for (DocumentPosition other : positions) {
      budget.spend(STEPS_PER_SCHEMA);
      if (!other.equals(first) && !JsonValues.same(first.value, other.value)) {
        throw source.refuse(
            Code.UNRESOLVED_REFERENCE,
            at,
            "the reference is ambiguous: "
                + source.pointerTo(first.location)
                + " and "
                + source.pointerTo(other.location)
                + " have the same identifier");
      }
    }
    return first;
  }

  private void register(String uri, DocumentPosition root) {
    roots.computeIfAbsent(uri, key -> new LinkedHashSet<>()).add(root);
  }

  private void inspect(DocumentPosition position, boolean identifies) {
    if (position.inspected) {
      return;
    }
    position.inspected = true;
    budget.spend(STEPS_PER_SCHEMA + position.location.length());
    if (position.location.parent() == null) {
      position.resource.anchor("", position);
    }
    if (!(position.value instanceof JsonObject schema)) {
      if (Kind.of(position.value) != Kind.BOOLEAN) {
        throw source.refuse(
            Code.INVALID_CONTRACT, position.location, "a schema must be an object or a boolean");
      }
      return;
    }
    identify(position, schema, identifies);
    Dialect dialect = position.resource.dialect;
    schema.forEach(
        (keyword, value) -> {
          if (dialect.knows(keyword)) {
            inspector.keyword(dialect, keyword, value, position.location);
            for (DocumentPosition each : subschemas(position, keyword, value)) {
              each.holder = keyword.equals("$defs") || keyword.equals("definitions") ? "" : keyword;
              inspect(each, identifies);
            }
          }
        });
  }

  private static List<DocumentPosition> subschemas(
      DocumentPosition position, String keyword, JsonValue value) {
    if (SubschemaKeywords.OF_MAPS.contains(keyword)) {
      // The lists in "dependencies" name members.
      List<DocumentPosition> members = position.child(keyword).children();
      members.removeIf(each -> each.value instanceof JsonArray);
      return members;
    }
    if (!SubschemaKeywords.OF_SCHEMAS.contains(keyword)) {
      return List.of();
    }
    return value instanceof JsonArray
        ? position.child(keyword).children()
        : List.of(position.child(keyword));
  }

  /** Starts a resource where the schema has an identifier, and records its anchors. */
  private void identify(DocumentPosition position, JsonObject schema, boolean identifies) {
    boolean isRoot = position.location.parent() == null;
    Dialect dialect = position.resource.dialect;
    if (!isRoot && dialect.referenceStandsAlone() && schema.containsKey("$ref")) {
      return;
    }
    if (schema.get("$schema") instanceof JsonString declared
        && (isRoot
            || schema.containsKey("$id")
            || (schema.containsKey("id") && !dialect.lenient()))) {
      Dialect own = supplied.dialect(declared.getString(), position.location.child("$schema"));
      if (isRoot || !Uris.withoutFragment(schema.getString(own.idKeyword(), "")).isEmpty()) {
        dialect = own;
        if (supplied.isCustom(declared.getString())) {
          inspector.custom(declared.getString(), schema, position.location);
        }
      }
    }
    String id = schema.getString(dialect.idKeyword(), "");
    if (isRoot || !Uris.withoutFragment(id).isEmpty()) {
      budget.spend(position.resource.uri.length());
      position.resource =
          new Resource(Uris.withoutFragment(Uris.resolve(position.resource.uri, id)), dialect);
      position.resource.anchor("", position);
      if (identifies) {
        register(position.resource.uri, position);
      }
    }
    if (identifies) {
      anchor(position, schema, Uris.fragment(id));
    }
  }

  private static String known(Resource resource, JsonObject schema, String keyword) {
    String text = schema.getString(keyword, "");
    return text.isEmpty() || resource.dialect.knows(keyword) ? text : "";
  }

  private static void anchor(DocumentPosition position, JsonObject schema, String idFragment) {
    Resource resource = position.resource;
    String dynamic = known(resource, schema, "$dynamicAnchor");
    resource.named(idFragment, position);
    resource.named(known(resource, schema, "$anchor"), position);
    resource.named(dynamic, position);
    if (!dynamic.isEmpty()) {
      resource.dynamicAnchors.putIfAbsent(dynamic, position);
    }
    if (schema.getBoolean("$recursiveAnchor", false)
        && resource.dialect.knows("$recursiveAnchor")
        && resource.anchors.getOrDefault("", Set.of()).contains(position)) {
      resource.dynamicAnchors.put("", position);
    }
  }
}
