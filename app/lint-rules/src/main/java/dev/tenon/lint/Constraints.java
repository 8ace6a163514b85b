package dev.tenon.lint;

import dev.tenon.spi.SchemaView;
import jakarta.json.JsonObject;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keywords that constrain a value in some dialect. */
final class Constraints {
  /** Those that concern one type of value, by that type. */
  static final Map<String, Set<String>> BY_TYPE =
      Map.of(
          "string", Text.set("minLength maxLength pattern"),
          "integer", Text.set("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
          "array",
              Text.set(
                  "items prefixItems additionalItems unevaluatedItems minItems maxItems uniqueItems contains minContains maxContains"),
          "object",
              Text.set(
                  """
              properties patternProperties additionalProperties unevaluatedProperties propertyNames required
              minProperties maxProperties dependencies dependentRequired dependentSchemas"""));

  static final Set<String> ALL =
      Stream.concat(
              BY_TYPE.values().stream().flatMap(Set::stream),
              Text.set(
                  "type enum const format nullable allOf anyOf oneOf not if then else $dynamicRef $recursiveRef")
                  .stream())
          .collect(Collectors.toUnmodifiableSet());

  private Constraints() {}

  /** The keys that a schema's author wrote. */
  static Set<String> written(SchemaView schema) {
    return schema.source() instanceof JsonObject text ? text.keySet() : Set.of();
  }
}
