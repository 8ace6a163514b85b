package dev.tenon.server.rest;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Side;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A request's members, read strictly. An option that is null counts as absent. No message repeats a
 * value or an unknown key: a caller who posts an instance by itself has sent only data.
 */
final class Members {
  private static final BigDecimal LAST_VERSION = BigDecimal.valueOf(Integer.MAX_VALUE);

  private final Set<String> names;
  private final Function<String, @Nullable JsonValue> values;

  Members(JsonValue body, List<String> known) {
    this(asObject(body, known).keySet(), body.asJsonObject()::get, known);
  }

  Members(Set<String> names, Function<String, @Nullable JsonValue> values, List<String> known) {
    for (String name : names) {
      if (!known.contains(name)) {
        String guess =
            JsonValues.nearestName(name, known)
                .map(near -> " (did you mean " + near + "?)")
                .orElse("");
        throw invalid("the request has an unknown member" + guess + "; " + takes(known), "");
      }
    }
    this.names = names;
    this.values = values;
  }

  private static JsonObject asObject(JsonValue body, List<String> known) {
    if (body instanceof JsonObject object) {
      return object;
    }
    throw invalid("the request must be an object; " + takes(known), "");
  }

  /** The instance, for which null is a value like any other. */
  JsonValue instance() {
    return present("instance", values.apply("instance"));
  }

  /** Whether the member is there, even as null. */
  boolean has(String name) {
    return names.contains(name);
  }

  JsonValue required(String name) {
    return present(name, optional(name));
  }

  @Nullable JsonValue optional(String name) {
    JsonValue value = values.apply(name);
    return JsonValue.NULL.equals(value) ? null : value;
  }

  String requiredText(String name) {
    return present(name, text(name));
  }

  @Nullable String text(String name) {
    JsonValue value = optional(name);
    if (value == null) {
      return null;
    }
    if (value instanceof JsonString string) {
      return string.getString();
    }
    throw mustBe(name, "a string");
  }

  JsonObject object(String name) {
    if (requireNonNullElse(optional(name), JsonValue.EMPTY_JSON_OBJECT)
        instanceof JsonObject object) {
      return object;
    }
    throw mustBe(name, "an object");
  }

  List<String> texts(String name) {
    if (requireNonNullElse(optional(name), JsonValue.EMPTY_JSON_ARRAY) instanceof JsonArray list
        && list.stream().allMatch(JsonString.class::isInstance)) {
      return list.getValuesAs(JsonString::getString);
    }
    throw mustBe(name, "a list of strings");
  }

  boolean flag(String name) {
    return switch (requireNonNullElse(values.apply(name), JsonValue.NULL).getValueType()) {
      case TRUE -> true;
      case FALSE, NULL -> false;
      case STRING, NUMBER, ARRAY, OBJECT -> throw mustBe(name, "true or false");
    };
  }

  @Nullable Integer version(String name) {
    JsonValue value = optional(name);
    if (value == null) {
      return null;
    }
    if (value instanceof JsonNumber json) {
      BigDecimal number = json.bigDecimalValue();
      if (number.signum() > 0
          && number.compareTo(LAST_VERSION) <= 0
          && number.stripTrailingZeros().scale() <= 0) {
        return number.intValue();
      }
    }
    throw mustBe(name, "a version, which is a positive integer");
  }

  int count(String name, int usual, int most) {
    JsonValue value = optional(name);
    if (value == null) {
      return usual;
    }
    if (value instanceof JsonNumber number
        && number.longValue() > 0
        && number.longValue() <= most) {
      return number.intValue();
    }
    throw mustBe(name, "a number from 1 to " + most);
  }

  @Nullable LocalDate day(String name) {
    String text = text(name);
    try {
      return text == null ? null : LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw mustBe(name, "a date such as 2030-01-31, or null");
    }
  }

  Side side() {
    String side = text("side");
    return switch (side == null ? "input" : side) {
      case "input" -> Side.INPUT;
      case "output" -> Side.OUTPUT;
      default -> throw mustBe("side", "\"input\" or \"output\"");
    };
  }

  static TenonException mustBe(String name, String what) {
    return invalid(name + " must be " + what, "/" + name);
  }

  static TenonException notBoth(String one, String other) {
    return invalid("the request takes " + one + " or " + other + ", not both", "");
  }

  /** Refuses a member that means nothing without another, which is absent. */
  void refuseWithout(String name, String other) {
    if (optional(name) != null) {
      throw invalid(name + " needs the member " + other, "/" + name);
    }
  }

  private static <T> T present(String name, @Nullable T value) {
    if (value == null) {
      throw invalid("the request needs the member " + name, "");
    }
    return value;
  }

  private static String takes(List<String> known) {
    return "it takes " + (known.isEmpty() ? "none" : String.join(", ", known));
  }

  private static TenonException invalid(String detail, String pointer) {
    return new TenonException(Code.INVALID_REQUEST, detail, pointer);
  }
}
