package dev.tenon.testkit;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.function.IntFunction;

/**
 * A generated schema and a source of instances. Most are valid, but only validation tells which.
 *
 * @param source takes the number of references that the instance may still follow
 */
record GeneratedSchema(JsonObject schema, IntFunction<JsonValue> source) {
  JsonValue instance(int referencesLeft) {
    return source.apply(referencesLeft);
  }

  /** The same instances under another schema. */
  GeneratedSchema as(JsonObject other) {
    return new GeneratedSchema(other, source);
  }

  GeneratedSchema with(Object... keywords) {
    return new GeneratedSchema(Json.with(schema, keywords), source);
  }
}
