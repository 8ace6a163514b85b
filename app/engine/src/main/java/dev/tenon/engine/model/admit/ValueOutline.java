package dev.tenon.engine.model.admit;

import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.KeySet;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Decimals;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.List;

/**
 * All that a standard meta-schema's rule can tell about a keyword's value, as a set of bits. One
 * description is as good as another, so values with the same outline have the same verdict.
 */
final class ValueOutline {
  /** For a value that must be judged by itself. It has every bit, so it absorbs any other. */
  static final long NONE = -1;

  /** The only strings that a rule lists. */
  private static final List<String> TYPES =
      List.of("string", "object", "array", "integer", "number", "boolean", "null");

  // A value has one bit: its kind's, or one of these. Its parts have theirs in the next level.
  private static final int EMPTY_LIST = Kind.values().length;
  private static final int FIRST_NUMBER = EMPTY_LIST + 1;
  private static final int FIRST_TYPE = FIRST_NUMBER + 6;
  private static final int LEVEL = FIRST_TYPE + TYPES.size();

  private final boolean matchesPattern;
  private final boolean listsTypes;
  private final boolean barsRepeats;

  ValueOutline(JsonValue rule) {
    String text = rule.toString();
    this.matchesPattern = text.contains("\"pattern\"");
    this.listsTypes = text.contains("\"enum\"");
    this.barsRepeats = text.contains("\"uniqueItems\"");
  }

  long of(JsonValue value) {
    if (matchesPattern) {
      return NONE;
    }
    if (!(value instanceof JsonObject)) {
      return withItems(value);
    }
    FlatObject members = FlatObject.of(value);
    long parts = 0;
    for (int index = 0; index < members.size(); index++) {
      parts |= withItems(members.valueAt(index));
    }
    return around(value, parts);
  }

  private long withItems(JsonValue value) {
    long parts = 0;
    if (value.getValueType() == JsonValue.ValueType.ARRAY) {
      JsonArray items = value.asJsonArray();
      KeySet seen = barsRepeats ? new KeySet() : null;
      for (int index = 0; index < items.size(); index++) {
        JsonValue item = items.get(index);
        if (seen != null && (Kind.of(item).isContainer() || !seen.add(Trees.key(item)))) {
          return NONE;
        }
        parts |= bit(item);
      }
    }
    return around(value, parts);
  }

  private long around(JsonValue value, long parts) {
    return parts == NONE ? NONE : bit(value) | parts << LEVEL;
  }

  /** Rules compare numbers with zero alone. */
  private long bit(JsonValue value) {
    Kind kind = Kind.of(value);
    if (kind == Kind.NUMBER) {
      BigDecimal number = ((JsonNumber) value).bigDecimalValue();
      return 1L << (FIRST_NUMBER + number.signum() + (Decimals.isInteger(number) ? 1 : 4));
    }
    if (kind == Kind.ARRAY && value.asJsonArray().isEmpty()) {
      return 1L << EMPTY_LIST;
    }
    int type =
        listsTypes && kind == Kind.STRING ? TYPES.indexOf(((JsonString) value).getString()) : -1;
    return 1L << (type < 0 ? kind.index() : FIRST_TYPE + type);
  }
}
