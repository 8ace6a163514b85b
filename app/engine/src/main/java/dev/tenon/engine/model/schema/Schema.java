package dev.tenon.engine.model.schema;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One subschema with its references resolved. Schemas form cycles, so they compare by identity. A
 * subschema that dynamic references give several meanings is one {@code Schema} for each.
 */
public final class Schema {
  private final int id;
  private final Location location;
  private final String holder;
  private final JsonValue source;
  private final JsonObject members;
  private final Dialect dialect;
  private Keywords keywords = Keywords.NONE;

  Schema(int id, DocumentPosition position) {
    this.id = id;
    this.location = position.location;
    this.holder = position.holder;
    this.source = position.value;
    this.members = source instanceof JsonObject object ? object : JsonValue.EMPTY_JSON_OBJECT;
    this.dialect = position.resource.dialect;
  }

  /** Called once, while the graph is loaded: a schema must exist before its cycle can close. */
  void define(Keywords defined) {
    keywords = defined;
  }

  /** A number below the size of its graph, unique there and the same on every load. */
  public int id() {
    return id;
  }

  public Location location() {
    return location;
  }

  /** The keyword that it stands under; empty for a root or a definition. */
  public String holder() {
    return holder;
  }

  /** The author's text: an object or a boolean. */
  public JsonValue source() {
    return source;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** What it demands, in the terms of Draft 2020-12 whatever its dialect. */
  public Keywords keywords() {
    return keywords;
  }

  /** Whether the dialect ignores the keyword because of a reference beside it. */
  public boolean isVoid(String keyword) {
    return dialect.referenceStandsAlone() && members.containsKey("$ref") && !keyword.equals("$ref");
  }

  public boolean isFalse() {
    return source.getValueType() == JsonValue.ValueType.FALSE;
  }

  /** The value of a keyword that only describes, such as {@code default}. */
  public @Nullable JsonValue annotation(String keyword) {
    return members.get(keyword);
  }

  /** The text of a keyword such as {@code description}; empty if there is none. */
  public String text(String keyword) {
    return annotation(keyword) instanceof JsonString text ? text.getString().strip() : "";
  }

  /** The values of {@code examples}, or else of OpenAPI's {@code example}. */
  public List<JsonValue> examples() {
    JsonValue single = annotation("example");
    if (annotation("examples") instanceof JsonArray examples) {
      return examples;
    }
    return single == null ? List.of() : List.of(single);
  }

  /** This schema and all that must hold with it, through references and {@code allOf}. */
  public List<Schema> conjuncts() {
    return closure(schema -> schema.keywords.logic().conjuncts());
  }

  /** This schema and all that may apply to the same value. */
  public List<Schema> inPlaceClosure() {
    return closure(schema -> schema.keywords.inPlace());
  }

  private List<Schema> closure(Function<Schema, List<Schema>> next) {
    if (next.apply(this).isEmpty()) {
      return List.of(this);
    }
    Set<Schema> found = new LinkedHashSet<>();
    collect(next, found);
    return List.copyOf(found);
  }

  private void collect(Function<Schema, List<Schema>> next, Set<Schema> found) {
    if (found.add(this)) {
      next.apply(this).forEach(each -> each.collect(next, found));
    }
  }

  @Override
  public String toString() {
    return location.toString();
  }
}
