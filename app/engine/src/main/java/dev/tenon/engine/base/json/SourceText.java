package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The bytes that a value was read from. {@link JsonWriter} copies them. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record SourceText(byte[] bytes, int start, int end) {
  /** A value that knows its text. */
  interface Holder {
    SourceText source();
  }

  @Override
  public String toString() {
    return new String(bytes, start, end - start, UTF_8);
  }
}
