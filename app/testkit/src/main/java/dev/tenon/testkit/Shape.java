package dev.tenon.testkit;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.function.IntFunction;

/**
 * A generated schema and a source of instances. Most are valid; the contract has the last word.
 *
 * @param source takes the number of references that the instance may still follow
 */
record Shape(JsonObject schema, IntFunction<JsonValue> source) {
  JsonValue instance(int fuel) {
    return source.apply(fuel);
  }

  /** The same instances under another schema. */
  Shape as(JsonObject other) {
    return new Shape(other, source);
  }

  Shape with(Object... keywords) {
    return new Shape(Json.with(schema, keywords), source);
  }
}
