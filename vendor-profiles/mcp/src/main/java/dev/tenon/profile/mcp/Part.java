package dev.tenon.profile.mcp;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A place in the contract's metadata, which can refuse what stands there.
 *
 * @param value null if nothing stands there
 * @param authority whose rules apply, and of which day
 */
record Part(@Nullable JsonValue value, String pointer, String authority) {

  /** Client libraries write null for a member that is not set. */
  boolean isSet() {
    return value != null && value.getValueType() != JsonValue.ValueType.NULL;
  }

  Part get(String key) {
    return new Part(object().get(key), pointer + "/" + Place.escape(key), authority);
  }

  /** Its members; none if it is not set. */
  JsonObject object() {
    return isSet() ? as(JsonObject.class, "an object") : JsonValue.EMPTY_JSON_OBJECT;
  }

  /** Its items; none if it is not set. */
  List<Part> items() {
    JsonArray items = isSet() ? as(JsonArray.class, "a list") : JsonValue.EMPTY_JSON_ARRAY;
    return IntStream.range(0, items.size())
        .mapToObj(index -> new Part(items.get(index), pointer + "/" + index, authority))
        .toList();
  }

  String text() {
    return as(JsonString.class, "a string").getString();
  }

  void requireBoolean() {
    require(JsonValue.TRUE.equals(value) || JsonValue.FALSE.equals(value), "true or false");
  }

  void requireOneOf(String... words) {
    require(
        value instanceof JsonString word && List.of(words).contains(word.getString()),
        "\"" + String.join("\" or \"", words) + "\"");
  }

  /** The scheme of the URI that stands here, in lower case. */
  String uriScheme() {
    String scheme;
    try {
      scheme = new URI(text()).getScheme();
    } catch (URISyntaxException e) {
      scheme = null;
    }
    if (scheme == null) {
      throw expected("an absolute URI");
    }
    return scheme.toLowerCase(Locale.ROOT);
  }

  void ifSet(Consumer<Part> check) {
    if (isSet()) {
      check.accept(this);
    }
  }

  void require(boolean holds, String expectation) {
    if (!holds) {
      throw expected(expectation);
    }
  }

  TenonException refuse(String detail) {
    return new TenonException(Code.NOT_COMPILABLE, "for " + authority + ", " + detail, pointer);
  }

  private <T> T as(Class<T> type, String expectation) {
    if (value == null || !type.isInstance(value)) {
      throw expected(expectation);
    }
    return type.cast(value);
  }

  private TenonException expected(String expectation) {
    return refuse("this must be " + expectation);
  }
}
