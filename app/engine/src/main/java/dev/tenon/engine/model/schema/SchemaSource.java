package dev.tenon.engine.model.schema;

import dev.tenon.api.Code;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.api.TrustedSchemas;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * A schema and what is needed to read it.
 *
 * @param pointer the schema's place in the contract, which refusals start their pointers with
 * @param dialect the URI of the dialect to assume where there is no {@code $schema}
 * @param resources other documents that it may refer to, beside the meta-schemas
 * @param trusted where a reference leads that none of those answers
 * @param written the text that the schema was read from
 */
public record SchemaSource(
    JsonValue schema,
    String pointer,
    @Nullable String dialect,
    boolean assertFormats,
    JsonObject resources,
    TrustedSchemas trusted,
    WrittenSchema written) {

  /** One that refers to nothing beyond its resources. */
  public SchemaSource(
      JsonValue schema,
      String pointer,
      @Nullable String dialect,
      boolean assertFormats,
      JsonObject resources) {
    this(
        schema,
        pointer,
        dialect,
        assertFormats,
        resources,
        TrustedSchemas.NONE,
        WrittenSchema.SAME);
  }

  /** A self-contained schema of Tenon's or a plugin's making. */
  public static SchemaSource standalone(JsonValue schema) {
    return new SchemaSource(
        schema, "", Draft.DRAFT_2020_12.uri(), false, JsonValue.EMPTY_JSON_OBJECT);
  }

  /** Another text, to be read in the same way. */
  public SchemaSource with(JsonValue otherSchema, JsonObject otherResources) {
    return new SchemaSource(
        otherSchema, pointer, dialect, assertFormats, otherResources, trusted, written);
  }

  /** The schema as it was read, and the text that it was read from. */
  public SchemaSource readAs(JsonValue read, WrittenSchema from) {
    return new SchemaSource(read, pointer, dialect, assertFormats, resources, trusted, from);
  }

  public Location root() {
    return Location.root("", written);
  }

  public SchemaSource trusting(TrustedSchemas store) {
    return new SchemaSource(schema, pointer, dialect, assertFormats, resources, store, written);
  }

  /** A refusal that points into the contract. */
  public TenonException refuse(Code code, Location at, String detail) {
    return new TenonException(code, detail, pointerTo(at));
  }

  public String pointerTo(Location at) {
    return (at.document().isEmpty() ? pointer : Pointers.child("/resources", at.document()))
        + at.writtenPointer();
  }
}
