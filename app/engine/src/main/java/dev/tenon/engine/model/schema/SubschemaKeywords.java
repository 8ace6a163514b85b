package dev.tenon.engine.model.schema;

import java.util.Set;

/** The keywords, of any dialect, that hold subschemas. */
public final class SubschemaKeywords {
  /** The value is a schema or a list of them. */
  public static final Set<String> OF_SCHEMAS =
      Set.of(
          "additionalItems",
          "additionalProperties",
          "allOf",
          "anyOf",
          "contains",
          "contentSchema",
          "else",
          "if",
          "items",
          "not",
          "oneOf",
          "prefixItems",
          "propertyNames",
          "then",
          "unevaluatedItems",
          "unevaluatedProperties");

  /** The value maps names to schemas. */
  public static final Set<String> OF_MAPS =
      Set.of(
          "$defs",
          "definitions",
          "dependencies",
          "dependentSchemas",
          "patternProperties",
          "properties");

  private SubschemaKeywords() {}
}
