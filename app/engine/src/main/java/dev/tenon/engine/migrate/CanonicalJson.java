package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.JsonWriter;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes the canonical form of RFC 8785, so that a fingerprint survives any store that reorders
 * members or respells numbers. Unlike there, a number is never rounded to a double first.
 */
final class CanonicalJson {
  private final StringBuilder text = new StringBuilder(256);

  private CanonicalJson() {}

  static byte[] bytes(JsonValue value, Budget budget) {
    CanonicalJson writer = new CanonicalJson();
    writer.write(value);
    budget.spend(writer.text.length() / 2);
    return JsonWriter.utf8(writer.text.toString());
  }

  private void write(JsonValue value) {
    if (value instanceof JsonObject object) {
      writeObject(object);
    } else if (value instanceof JsonArray array) {
      text.append('[');
      for (int index = 0; index < array.size(); index++) {
        text.append(index == 0 ? "" : ",");
        write(array.get(index));
      }
      text.append(']');
    } else if (value instanceof JsonNumber number) {
      writeNumber(number.bigDecimalValue());
    } else {
      text.append(value);
    }
  }

  private void writeObject(JsonObject object) {
    List<Map.Entry<String, JsonValue>> members = new ArrayList<>(object.entrySet());
    members.sort(Map.Entry.comparingByKey());
    String separator = "";
    text.append('{');
    for (Map.Entry<String, JsonValue> member : members) {
      text.append(separator).append(JsonWriter.quote(member.getKey())).append(':');
      write(member.getValue());
      separator = ",";
    }
    text.append('}');
  }

  /** ECMAScript's layout: no trailing zeros, and an exponent below 1e-6 and from 1e21. */
  private void writeNumber(BigDecimal number) {
    if (number.signum() == 0) {
      text.append('0');
      return;
    }
    String digits = number.abs().scaleByPowerOfTen(number.scale()).toString();
    long point = (long) digits.length() - number.scale();
    int count = digits.length();
    while (digits.charAt(count - 1) == '0') {
      count--;
    }
    text.append(number.signum() < 0 ? "-" : "");
    if (point > 21 || point <= -6) {
      text.append(digits.charAt(0)).append(count > 1 ? "." : "").append(digits, 1, count);
      text.append(point > 0 ? "e+" : "e").append(point - 1);
    } else if (point <= 0) {
      text.append("0.").append("0".repeat((int) -point)).append(digits, 0, count);
    } else if (point >= count) {
      text.append(digits, 0, count).append("0".repeat((int) point - count));
    } else {
      text.append(digits, 0, (int) point).append('.').append(digits, (int) point, count);
    }
  }
}
