package dev.tenon.engine.model.schema;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Words for types, values and counts, in errors and in the descriptions that a model reads. */
public final class Wording {
  private static final int MAX_LISTED = 20;
  private static final int MAX_QUOTED = 200;

  private Wording() {}

  /** Such as "a string or null". */
  public static String types(Types types) {
    if (types.equals(Types.ANY) || types.isEmpty()) {
      return types.isEmpty() ? "absent" : "a value";
    }
    return list(types.names().stream().map(Wording::withArticle).toList(), "or");
  }

  private static String withArticle(String type) {
    return switch (type) {
      case "null" -> type;
      case "object", "array", "integer" -> "an " + type;
      default -> "a " + type;
    };
  }

  /** Such as {@code one of "a", "b" or "c"}. */
  public static String literals(List<JsonValue> values) {
    if (values.isEmpty()) {
      return "absent";
    }
    return (values.size() > 1 ? "one of " : "")
        + list(values, value -> shortened(value.toString()), "or");
  }

  public static String names(Collection<String> names, String conjunction) {
    return list(names, Wording::quote, conjunction);
  }

  /** Such as "at least 2 items" or "2 to 5 items". */
  public static String size(SizeRange size, String noun) {
    if (size.min() == size.max()) {
      return "exactly " + count(size.min(), noun);
    }
    if (!size.isBounded()) {
      return "at least " + count(size.min(), noun);
    }
    return (size.min() == 0 ? "at most " : size.min() + " to ") + count(size.max(), noun);
  }

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  public static String list(Collection<String> phrases, String conjunction) {
    return list(phrases, phrase -> phrase, conjunction);
  }

  /** Joins the first items, and counts the rest. */
  public static <T> String list(
      Collection<T> items, Function<T, String> phrase, String conjunction) {
    List<String> shown = new ArrayList<>(items.stream().limit(MAX_LISTED).map(phrase).toList());
    if (items.size() > MAX_LISTED) {
      shown.add((items.size() - MAX_LISTED) + " more");
    }
    int last = shown.size() - 1;
    return last < 1
        ? String.join("", shown)
        : String.join(", ", shown.subList(0, last)) + " " + conjunction + " " + shown.get(last);
  }

  /** A name as a JSON string, cut short if it is long. */
  public static String quote(String name) {
    return shortened(JsonValues.quote(name));
  }

  public static String shortened(String text) {
    return text.length() <= MAX_QUOTED
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED / 2)) + "…";
  }
}
