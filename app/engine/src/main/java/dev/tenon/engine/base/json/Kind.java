package dev.tenon.engine.base.json;

import jakarta.json.JsonValue;
import java.util.Locale;

/** The six kinds of JSON value. */
public enum Kind {
  OBJECT,
  ARRAY,
  STRING,
  NUMBER,
  BOOLEAN,
  NULL;

  private final String typeName = name().toLowerCase(Locale.ROOT);

  public static Kind of(JsonValue value) {
    return switch (value.getValueType()) {
      case OBJECT -> OBJECT;
      case ARRAY -> ARRAY;
      case STRING -> STRING;
      case NUMBER -> NUMBER;
      case TRUE, FALSE -> BOOLEAN;
      case NULL -> NULL;
    };
  }

  /** A number below six, for tables and bit sets that never leave this process. */
  @SuppressWarnings(
      "EnumOrdinal") // An EnumMap would cost the evaluator a type check for each value.
  public int index() {
    return ordinal();
  }

  public boolean isContainer() {
    return this == OBJECT || this == ARRAY;
  }

  /** The name that {@code type} uses. */
  public String typeName() {
    return typeName;
  }
}
