package dev.tenon.engine.base.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;

/**
 * Reads a text that is to be passed on with a few edits. Each value knows its bytes, so whatever is
 * not edited is copied when it is written. A value keeps the whole text in memory. The caller
 * limits the text's size.
 */
public final class SourceReader {
  /** A whole number of so many characters fits a long. */
  private static final int LONG_DIGITS = 18;

  private final byte[] json;
  private final Limits limits;
  private final Utf8Parser parser;
  private int values;

  private SourceReader(byte[] json, Limits limits) {
    this.json = json;
    this.limits = limits;
    this.parser = IdleParsers.take(limits).on(json).afterByteOrderMark();
  }

  /** Reads one value, or throws {@link TenonException}. */
  public static JsonValue read(byte[] json, Limits limits) {
    return new SourceReader(json, limits).whole();
  }

  /** The same value with a text of its own, which is then written by copying. */
  public static JsonObject withText(JsonObject value) {
    byte[] text = JsonWriter.bytes(value);
    return new SourceObject(new SourceText(text, 0, text.length), value);
  }

  private JsonValue whole() {
    try {
      JsonToken first = parser.nextToken();
      if (first == null) {
        throw ParseErrors.invalid("the text is empty", json, parser.currentLocation());
      }
      JsonValue value = value(first);
      if (parser.nextToken() != null) {
        throw ParseErrors.invalid("more text follows the value", json, parser.currentLocation());
      }
      IdleParsers.release(parser);
      return value;
    } catch (IOException e) {
      throw ParseErrors.of(e, json, parser.currentLocation(), limits);
    }
  }

  private JsonValue value(JsonToken token) throws IOException {
    if (++values > limits.values()) {
      throw ParseErrors.overLimit(
          "the text has more values than the limit of " + limits.values(),
          json,
          parser.currentLocation());
    }
    int start = parser.startOfValue();
    return switch (token) {
      case START_OBJECT -> object(start);
      case START_ARRAY -> array();
      case VALUE_STRING -> new SourceString(new SourceText(json, start, parser.endOfToken()));
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          token == JsonToken.VALUE_NUMBER_INT
                  && json[start] != '-'
                  && parser.getTextLength() <= LONG_DIGITS
              ? Trees.number(parser.getLongValue())
              : new SourceNumber(new SourceText(json, start, start + parser.getTextLength()));
      case VALUE_TRUE -> JsonValue.TRUE;
      case VALUE_FALSE -> JsonValue.FALSE;
      default -> JsonValue.NULL;
    };
  }

  private JsonValue object(int start) throws IOException {
    ObjectBuilder members = new ObjectBuilder(4);
    boolean isDistinct = true;
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      isDistinct &= members.add(key, value(parser.nextToken()));
    }
    return new SourceObject(
        new SourceText(json, start, parser.endOfToken()), isDistinct ? members.build() : null);
  }

  private JsonValue array() throws IOException {
    JsonArrayBuilder items = Trees.array();
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      items.add(value(token));
    }
    return items.build();
  }
}
