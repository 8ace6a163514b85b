package dev.tenon.engine.base.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import jakarta.json.JsonValue;
import java.io.IOException;

/** The one way from text to JSON: within the limits, with exact numbers and no repeated keys. */
public final class JsonReader {
  /** Keeps exponents far enough from overflow for exact arithmetic. */
  public static final int MAX_SCALE = 1_000_000_000;

  /** What a caller that goes on after a failed read spends on the exception. */
  public static final int STEPS_PER_FAILURE = 500;

  private final Limits limits;

  public JsonReader(Limits limits) {
    this.limits = limits;
  }

  static StreamReadConstraints constraints(Limits limits) {
    return StreamReadConstraints.builder()
        .maxNestingDepth(limits.depth())
        .maxNumberLength(limits.numberLength())
        .maxStringLength(limits.bytes())
        .build();
  }

  public Limits limits() {
    return limits;
  }

  public JsonValue read(byte[] json) {
    return whole(open(json));
  }

  public JsonValue read(String json) {
    return read(JsonValues.utf8(json));
  }

  /** As {@link #read}, but a string may hold a raw line break, and a comma may trail. */
  public JsonValue readLoosely(byte[] json) {
    // The loose parser is made anew for each text, which a number or a word can do without.
    boolean mayDiffer = false;
    for (int index = 0; index < json.length && !mayDiffer; index++) {
      mayDiffer = json[index] == ',' || json[index] < ' ';
    }
    return whole(open(json, mayDiffer));
  }

  private static JsonValue whole(TextCursor opened) {
    try (TextCursor cursor = opened) {
      JsonValue value = cursor.value();
      cursor.end();
      return value;
    }
  }

  /** A cursor on the text's root value. */
  public TextCursor open(byte[] json) {
    return open(json, false);
  }

  private TextCursor open(byte[] json, boolean loose) {
    if (json.length > limits.bytes()) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED, "the text is larger than the limit of " + limits.bytes() + " bytes");
    }
    try {
      return new TextCursor(json, parser(json, loose), limits);
    } catch (IOException e) {
      throw ParseErrors.of(e, json, JsonLocation.NA, limits);
    }
  }

  /**
   * A text that does not start in ASCII, as with a byte order mark, is opened Jackson's own way.
   */
  private JsonParser parser(byte[] json, boolean loose) throws IOException {
    return !loose && Utf8Parser.takes(json)
        ? Utf8Parser.take(limits).on(json)
        : JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .configure(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, loose)
            .configure(JsonReadFeature.ALLOW_TRAILING_COMMA, loose)
            .streamReadConstraints(constraints(limits))
            .build()
            .createParser(json);
  }
}
