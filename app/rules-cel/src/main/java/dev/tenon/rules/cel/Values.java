package dev.tenon.rules.cel;

import static java.util.Objects.requireNonNull;

import jakarta.json.JsonNumber;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The values of an expression, and one order over all of them. An instance's arrays and objects
 * serve as lists and maps as they are, and an item is converted only when it is read.
 */
final class Values {
  /** The result of a missing member or a wrong type. It carries nothing, so it can leak nothing. */
  static final Object FAILED = new Object();

  enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    STRING,
    TIMESTAMP,
    DURATION,
    LIST,
    MAP
  }

  private Values() {}

  /** An item of a list or a map, as a value. */
  static Object of(Object item) {
    if (!(item instanceof JsonValue json)) {
      return item;
    }
    return switch (json.getValueType()) {
      case STRING -> ((JsonString) json).getString();
      case NUMBER -> Fraction.of(((JsonNumber) json).bigDecimalValue());
      case TRUE -> true;
      case FALSE -> false;
      case NULL, ARRAY, OBJECT -> json;
    };
  }

  static Kind kind(Object value) {
    if (value instanceof String) {
      return Kind.STRING;
    } else if (value instanceof Long || value instanceof Fraction) {
      return Kind.NUMBER;
    } else if (value instanceof Boolean) {
      return Kind.BOOLEAN;
    } else if (value instanceof Instant) {
      return Kind.TIMESTAMP;
    } else if (value instanceof Duration) {
      return Kind.DURATION;
    } else if (value instanceof List) {
      return Kind.LIST;
    }
    return value instanceof Map ? Kind.MAP : Kind.NULL;
  }

  /** Whether {@code <} applies to the two. */
  static boolean areOrdered(Object left, Object right) {
    Kind kind = kind(left);
    return kind == kind(right) && kind != Kind.NULL && kind != Kind.LIST && kind != Kind.MAP;
  }

  /** Zero just for equal values. Sorting by it finds repeats, with no hash for data to flood. */
  static int compare(Object one, Object other, Run run) {
    run.spend(6);
    Object left = of(one);
    Object right = of(other);
    Kind kind = kind(left);
    if (kind != kind(right)) {
      return kind.compareTo(kind(right));
    }
    return switch (kind) {
      case NULL -> 0;
      case BOOLEAN -> ((Boolean) left).compareTo((Boolean) right);
      case NUMBER -> Fraction.from(left).compare(Fraction.from(right), run);
      case STRING -> compareText((String) left, (String) right, run);
      case TIMESTAMP -> ((Instant) left).compareTo((Instant) right);
      case DURATION -> ((Duration) left).compareTo((Duration) right);
      case LIST -> compareLists((List<?>) left, (List<?>) right, run);
      case MAP -> compareMaps((Map<?, ?>) left, (Map<?, ?>) right, run);
    };
  }

  static List<?> sorted(List<?> items, Run run) {
    run.spend(10 + 4L * items.size());
    return items.stream().sorted((left, right) -> compare(left, right, run)).toList();
  }

  private static int compareText(String left, String right, Run run) {
    run.read(left.length() < right.length() ? left : right);
    int shared = Math.min(left.length(), right.length());
    for (int index = 0; index < shared; index++) {
      if (left.charAt(index) != right.charAt(index)) {
        // By code point: in UTF-16, a pair of surrogates would sort before U+E000.
        return Integer.compare(left.codePointAt(index), right.codePointAt(index));
      }
    }
    return Integer.compare(left.length(), right.length());
  }

  private static int compareLists(List<?> left, List<?> right, Run run) {
    int order = Integer.compare(left.size(), right.size());
    for (int index = 0; order == 0 && index < left.size(); index++) {
      order = compare(left.get(index), right.get(index), run);
    }
    return order;
  }

  private static int compareMaps(Map<?, ?> left, Map<?, ?> right, Run run) {
    if (left.size() != right.size()) {
      return Integer.compare(left.size(), right.size());
    }
    List<?> keys = sorted(List.copyOf(left.keySet()), run);
    int order = compareLists(keys, sorted(List.copyOf(right.keySet()), run), run);
    for (int index = 0; order == 0 && index < keys.size(); index++) {
      Object key = keys.get(index);
      order = compare(requireNonNull(left.get(key)), requireNonNull(right.get(key)), run);
    }
    return order;
  }
}
