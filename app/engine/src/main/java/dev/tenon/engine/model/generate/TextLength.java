package dev.tenon.engine.model.generate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;

/** Estimates the length of a value's JSON text. Generated trees share parts, so it stops early. */
public final class TextLength {
  /** The most that one generated value may weigh. */
  public static final int MAX = 1 << 20;

  private static final int MAX_DEPTH = 200;

  /** Pays for building and comparing the value too, which whoever weighs it does as well. */
  private static final int STEPS_PER_VALUE = 8;

  private long total;
  private long values;

  private TextLength() {}

  /** The estimate, or something above {@link #MAX} if the value is too large or too deep. */
  public static long of(JsonValue value, Budget budget) {
    TextLength length = new TextLength();
    length.add(value, 0);
    budget.spend(STEPS_PER_VALUE * length.values);
    return length.total;
  }

  /** About the bytes that a value holds, apart from its members and items, which are shared. */
  public static long held(JsonValue value) {
    return 40
        + switch (Kind.of(value)) {
          case OBJECT -> 40L * value.asJsonObject().size();
          case ARRAY -> 8L * value.asJsonArray().size();
          case STRING -> ((JsonString) value).getString().length();
          case NUMBER, BOOLEAN, NULL -> 0;
        };
  }

  private void add(JsonValue value, int depth) {
    values++;
    total += depth > MAX_DEPTH ? MAX : 3;
    if (total > MAX) {
      return;
    }
    if (value instanceof JsonObject object) {
      object.forEach(
          (key, member) -> {
            total += key.length() + 3;
            add(member, depth + 1);
          });
    } else if (value instanceof JsonArray array) {
      array.forEach(item -> add(item, depth + 1));
    } else if (value instanceof JsonString text) {
      total += text.getString().length();
    } else {
      total += value instanceof JsonNumber number ? number.bigDecimalValue().precision() : 3;
    }
  }
}
