package dev.tenon.fuzz;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Writes a value in an unusual way: other white space, escapes, numerals and order of members. */
final class Speller {
  private final Dice dice;
  private final boolean mayRepeat;
  private final int rarity;
  private boolean repeated;

  Speller(Dice dice, boolean mayRepeat) {
    this.dice = dice;
    this.mayRepeat = mayRepeat;
    // Fast paths are taken only while most of a text is plain.
    this.rarity = dice.pick(List.of(2, 6, 30));
  }

  /** Whether it has written some key twice. */
  boolean repeated() {
    return repeated;
  }

  byte[] bytes(JsonValue value) {
    return JsonValues.utf8(spaced(text(value)));
  }

  /** The text cut short, or with one byte changed or dropped. */
  byte[] damaged(byte[] text) {
    int at = dice.below(text.length);
    byte[] damaged = Arrays.copyOf(text, dice.oneIn(6) ? at : text.length);
    if (at < damaged.length && dice.oneIn(4)) {
      System.arraycopy(text, at + 1, damaged, at, text.length - at - 1);
      damaged[text.length - 1] = ' ';
    } else if (at < damaged.length) {
      damaged[at] =
          (byte)
              (dice.oneIn(3)
                  ? dice.below(256)
                  : dice.word("\" \\ , : { } [ ] 0 - + . e u").charAt(0));
    }
    return damaged;
  }

  private String text(JsonValue value) {
    List<String> parts = new ArrayList<>();
    if (value instanceof JsonObject object) {
      object.forEach(
          (key, member) -> {
            boolean twice = mayRepeat && !repeated && dice.oneIn(4);
            repeated |= twice;
            for (int left = twice ? 2 : 1; left > 0; left--) {
              String part = spaced(quoted(key)) + ":" + spaced(text(member));
              parts.add(dice.oneIn(rarity) ? dice.below(parts.size() + 1) : parts.size(), part);
            }
          });
      return "{" + spaced(String.join(",", parts)) + "}";
    }
    if (value instanceof JsonArray array) {
      array.forEach(item -> parts.add(spaced(text(item))));
      return "[" + spaced(String.join(",", parts)) + "]";
    }
    if (value instanceof JsonNumber number && dice.oneIn(rarity)) {
      BigDecimal exact = number.bigDecimalValue();
      return dice.oneIn(2)
          ? exact.unscaledValue() + dice.word("e E") + -exact.scale()
          : exact.setScale(exact.scale() + 1).toString();
    }
    return value instanceof JsonString string ? quoted(string.getString()) : value.toString();
  }

  private String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int index = 0; index < text.length(); index++) {
      char unit = text.charAt(index);
      if (unit < ' ' || dice.oneIn(2 * rarity)) {
        quoted.append(String.format(Locale.ROOT, dice.word("\\u%04x \\u%04X"), (int) unit));
      } else {
        quoted
            .append(unit == '"' || unit == '\\' || (unit == '/' && dice.oneIn(2)) ? "\\" : "")
            .append(unit);
      }
    }
    return quoted.append('"').toString();
  }

  private String spaced(String text) {
    return space() + text + space();
  }

  private String space() {
    return dice.oneIn(rarity) ? dice.pick(List.of(" ", "\n", "\t", "\r\n  ")) : "";
  }
}
