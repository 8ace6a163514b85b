package dev.tenon.engine.schema;

import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Kind;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Describes schemas in words, for errors and for the descriptions that a model reads. */
public final class Wording {
  private static final int MAX_LISTED = 20;
  private static final int MAX_QUOTED = 200;

  private Wording() {}

  /** What a schema roughly stands for, such as {@code an object with "id"}. */
  public static String summary(Schema schema) {
    Types types = Types.ANY;
    Set<String> required = new LinkedHashSet<>();
    List<String> details = new ArrayList<>();
    for (Schema part : schema.conjuncts()) {
      Keywords keywords = part.keywords();
      List<JsonValue> literals = keywords.literals();
      if (literals != null) {
        return literals(literals);
      }
      types = types.and(keywords.types());
      required.addAll(keywords.objects().required());
      details.addAll(details(keywords));
    }
    if (!required.isEmpty()) {
      types = types.equals(Types.ANY) ? Types.of(Kind.OBJECT) : types;
      details.add(0, "with " + names(required, "and"));
    }
    if (types.equals(Types.ANY)) {
      return details.isEmpty()
          ? "as the schema at " + JsonWriter.quote(schema.toString()) + " describes"
          : String.join(", ", details);
    }
    return (types(types) + " " + String.join(", ", details)).strip();
  }

  /** As {@link #summary}, for a schema that lists values or bounds them. A type alone is none. */
  public static Optional<String> restriction(Schema schema) {
    boolean restricts =
        schema.conjuncts().stream()
            .map(Schema::keywords)
            .anyMatch(keywords -> keywords.literals() != null || !details(keywords).isEmpty());
    return restricts ? Optional.of(summary(schema)) : Optional.empty();
  }

  private static List<String> details(Keywords keywords) {
    List<String> details = new ArrayList<>();
    keywords.numbers().bounds().forEach(bound -> details.add(bound.phrase()));
    Keywords.StringRules strings = keywords.strings();
    if (!strings.length().equals(Size.ANY)) {
      details.add("of " + size(strings.length(), "character"));
    }
    if (strings.pattern() != null) {
      details.add("matched by " + shortened(strings.pattern().source()));
    }
    if (strings.asserted() != null) {
      details.add("in the format " + strings.format());
    }
    return details;
  }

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
    return list(names, name -> shortened(JsonWriter.quote(name)), conjunction);
  }

  /** Such as "at least 2 items" or "2 to 5 items". */
  public static String size(Size size, String noun) {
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

  public static String shortened(String text) {
    return text.length() <= MAX_QUOTED
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED / 2)) + "…";
  }
}
