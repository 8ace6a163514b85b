package dev.tenon.engine.model.schema;

import dev.tenon.api.Code;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.base.pattern.InvalidPatternException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds the graph from the root outwards. A dynamic reference depends on the way by which it was
 * reached, so each subschema is built once for each set of dynamic anchors in force there.
 */
final class GraphLoader {
  private static final int STEPS_PER_SCHEMA = 200;
  private static final int BYTES_PER_SCHEMA = 700;

  /** A subschema, with the outermost dynamic anchor of each name on the way to it. */
  record Visit(DocumentPosition position, Map<String, DocumentPosition> scope) {}

  private final SchemaSource source;
  private final Budget budget;
  private final Documents documents;

  // Both by the schema's id.
  private final List<Schema> schemas = new ArrayList<>();
  private final List<Visit> visits = new ArrayList<>();

  private final Map<String, EcmaPattern> patterns = new HashMap<>();

  GraphLoader(SchemaSource source, SchemaInspector inspector, Budget budget) {
    this.source = source;
    this.budget = budget;
    this.documents = new Documents(source, inspector, budget);
  }

  SchemaGraph load(int maxDepth) {
    Schema root = schema(documents.root(), Map.of());
    for (int id = 0; id < schemas.size(); id++) {
      schemas.get(id).define(new KeywordReader(this, visits.get(id), source).read());
    }
    long weight = (long) schemas.size() * BYTES_PER_SCHEMA;
    for (EcmaPattern pattern : patterns.values()) {
      weight += pattern.weight();
    }
    return new SchemaGraph(
        root, new InPlaceOrder(source, schemas.size(), maxDepth).of(schemas), weight);
  }

  Schema schema(DocumentPosition position, Map<String, DocumentPosition> outer) {
    Map<String, DocumentPosition> scope = outer;
    Map<String, DocumentPosition> anchors = position.resource.dynamicAnchors;
    budget.spend(1L + anchors.size() + outer.size());
    if (!anchors.isEmpty() && !outer.keySet().containsAll(anchors.keySet())) {
      scope = new HashMap<>(anchors);
      scope.putAll(outer);
    }
    Schema schema = position.builtFor(scope);
    if (schema == null) {
      budget.spend(STEPS_PER_SCHEMA);
      schema = new Schema(schemas.size(), position);
      schemas.add(schema);
      visits.add(new Visit(position, scope));
      position.remember(scope, schema);
    }
    return schema;
  }

  Schema reference(Visit from, String keyword, String reference) {
    DocumentPosition target = documents.resolve(from.position, keyword, reference);
    String anchor = Uris.fragment(reference);
    if (!keyword.equals("$ref") && target.equals(target.resource.dynamicAnchors.get(anchor))) {
      target = from.scope.getOrDefault(anchor, target);
    }
    return schema(target, from.scope);
  }

  EcmaPattern pattern(String text, Location at) {
    try {
      return patterns.computeIfAbsent(
          text,
          key -> {
            EcmaPattern pattern = EcmaPattern.compile(key);
            budget.spend(pattern.weight());
            return pattern;
          });
    } catch (InvalidPatternException e) {
      throw source.refuse(
          Code.INVALID_CONTRACT, at, "the pattern cannot be used: " + e.getMessage());
    }
  }
}
