package dev.tenon.engine.model.schema;

import dev.tenon.api.Code;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Sorts schemas after those that apply to the same value, which finds the cycles among them. */
final class InPlaceOrder {
  private static final int OPEN = -1;

  private final SchemaSource source;
  private final int maxDepth;
  private final int[] heights;
  private final List<Schema> sorted = new ArrayList<>();

  InPlaceOrder(SchemaSource source, int count, int maxDepth) {
    this.source = source;
    this.maxDepth = maxDepth;
    this.heights = new int[count];
  }

  List<Schema> of(Collection<Schema> schemas) {
    schemas.forEach(schema -> height(schema, 0));
    return List.copyOf(sorted);
  }

  private int height(Schema schema, int depth) {
    int known = heights[schema.id()];
    if (known == OPEN) {
      throw source.refuse(
          Code.INVALID_CONTRACT,
          schema.location(),
          "references lead back to this schema without passing a member or an item, so checking would never end");
    }
    if (depth + Math.max(known, 1) > maxDepth) {
      throw source.refuse(
          Code.LIMIT_EXCEEDED,
          schema.location(),
          "references and combinators are chained deeper than the limit of "
              + maxDepth
              + " levels");
    }
    if (known == 0) {
      heights[schema.id()] = OPEN;
      for (Schema inner : schema.keywords().inPlace()) {
        known = Math.max(known, height(inner, depth + 1));
      }
      heights[schema.id()] = ++known;
      sorted.add(schema);
    }
    return known;
  }
}
