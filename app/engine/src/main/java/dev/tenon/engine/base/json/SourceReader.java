package dev.tenon.engine.base.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a text that is to be passed on with a few edits. Each value knows its bytes, so whatever is
 * not edited is copied when it is written. A value keeps the whole text in memory. The caller
 * limits the text's size.
 */
public final class SourceReader {
  /** A whole number of so many characters fits a long. */
  private static final int LONG_DIGITS = 18;

  private static final int MOST_MEMBERS = 32;

  private final byte[] json;
  private final Limits limits;
  private final Utf8Parser parser;
  private int values;

  private SourceReader(byte[] json, Limits limits) {
    this.json = json;
    this.limits = limits;
    this.parser = Utf8Parser.take(limits).on(json).afterByteOrderMark();
  }

  /** Reads one value, or throws {@link TenonException}. */
  public static JsonValue read(byte[] json, Limits limits) {
    return new SourceReader(json, limits).whole();
  }

  /**
   * Reads a text as strictly as that reader does, and drops the white space between its tokens, so
   * that what is copied from it stays on one line.
   */
  public static JsonValue readCompact(byte[] json, JsonReader strict) {
    JsonValue unused = strict.read(json);
    byte[] compact = new byte[json.length];
    int length = 0;
    boolean inString = false;
    boolean escaped = false;
    for (byte unit : json) {
      if (inString || (unit != ' ' && unit != '\n' && unit != '\r' && unit != '\t')) {
        compact[length++] = unit;
      }
      inString ^= unit == '"' && !escaped;
      escaped = !escaped && unit == '\\';
    }
    return read(Arrays.copyOf(compact, length), strict.limits());
  }

  /** The offset of a value's first byte, and the one after its last. */
  public record Span(int start, int end) {}

  /** Finds the value that a pointer's tokens lead to, and builds nothing on the way. */
  public static @Nullable Span find(byte[] json, List<String> tokens, Limits limits) {
    Utf8Parser parser = new SourceReader(json, limits).parser;
    try {
      parser.nextToken();
      for (String token : tokens) {
        if (!enter(parser, token)) {
          return null;
        }
      }
      Span span = pass(parser);
      // A parser can be used again only from the end of its text.
      while (parser.nextToken() != null) {
        parser.skipChildren();
      }
      parser.release();
      return span;
    } catch (IOException e) {
      throw ParseErrors.of(e, json, parser.currentLocation(), limits);
    }
  }

  /** See {@link JsonValues#memberTexts}. */
  public static @Nullable Map<String, byte[]> memberTexts(byte[] json, Limits limits) {
    if (!Utf8Parser.takes(json)) {
      return null;
    }
    Utf8Parser parser = Utf8Parser.take(limits).on(json);
    Map<String, byte[]> texts = new LinkedHashMap<>();
    try {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        return null;
      }
      for (String key = parser.nextKey(); key != null; key = parser.nextKey()) {
        Span span = pass(parser);
        if (texts.size() == MOST_MEMBERS
            || texts.put(key, Arrays.copyOfRange(json, span.start, span.end)) != null) {
          return null;
        }
      }
      boolean isWhole = parser.nextToken() == null;
      parser.release();
      return isWhole ? texts : null;
    } catch (IOException e) {
      // Reading the text will say what is wrong.
      return null;
    }
  }

  /** Moves to the end of the current value. */
  private static Span pass(Utf8Parser parser) throws IOException {
    int start = parser.startOfValue();
    JsonToken first = parser.currentToken();
    boolean isWord = first.isScalarValue() && first != JsonToken.VALUE_STRING;
    for (int depth = first.isStructStart() ? 1 : 0; depth > 0; ) {
      if (parser.getParsingContext().inObject()) {
        parser.skipKey();
      } else {
        parser.nextItem();
      }
      JsonToken token = parser.currentToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
    return new Span(start, isWord ? start + parser.getTextLength() : parser.endOfToken());
  }

  private static boolean enter(Utf8Parser parser, String token) throws IOException {
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      for (String key = parser.nextKey(); key != null; key = parser.nextKey()) {
        if (key.equals(token)) {
          return true;
        }
        parser.skipChildren();
      }
    } else if (parser.currentToken() == JsonToken.START_ARRAY && Pointers.isIndex(token)) {
      for (int left = Integer.parseInt(token); parser.nextToken() != JsonToken.END_ARRAY; left--) {
        if (left == 0) {
          return true;
        }
        parser.skipChildren();
      }
    }
    return false;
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
      parser.release();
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
    for (String key = parser.nextKey(); key != null; key = parser.nextKey()) {
      isDistinct &= members.add(key, value(parser.currentToken()));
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
