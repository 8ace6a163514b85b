package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Limits;
import jakarta.json.JsonString;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A string that is decoded only if it is read, which an image in a request never is. */
record SourceString(SourceText source, Limits limits) implements JsonString, SourceText.Holder {
  @Override
  public String getString() {
    byte[] bytes = source.bytes();
    for (int at = source.start(); at < source.end(); at++) {
      if (bytes[at] == '\\') {
        byte[] text = Arrays.copyOfRange(bytes, source.start(), source.end());
        return ((JsonString) new JsonReader(limits).read(text)).getString();
      }
    }
    return new String(bytes, source.start() + 1, source.end() - source.start() - 2, UTF_8);
  }

  @Override
  public CharSequence getChars() {
    return getString();
  }

  @Override
  public ValueType getValueType() {
    return ValueType.STRING;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonString text && getString().equals(text.getString());
  }

  @Override
  public int hashCode() {
    return getString().hashCode();
  }

  @Override
  public String toString() {
    return source.toString();
  }
}
