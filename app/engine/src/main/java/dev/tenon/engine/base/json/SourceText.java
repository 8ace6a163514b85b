package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** The bytes that a value was read from. {@link JsonWriter} copies them. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record SourceText(byte[] bytes, int start, int end) {
  /** A value that knows its text. */
  sealed interface Holder permits SourceObject, SourceString, SourceNumber {
    SourceText source();
  }

  /**
   * A value's text, if it knows it. To rule out three classes is far quicker than one interface.
   */
  static @Nullable SourceText of(JsonValue value) {
    return value instanceof SourceObject
            || value instanceof SourceString
            || value instanceof SourceNumber
        ? ((Holder) value).source()
        : null;
  }

  @Override
  public String toString() {
    return new String(bytes, start, end - start, UTF_8);
  }
}
