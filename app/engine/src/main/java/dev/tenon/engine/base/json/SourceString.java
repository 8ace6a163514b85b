package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import jakarta.json.JsonString;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A string that is decoded only if it is read, which an image in a request never is. */
record SourceString(SourceText source) implements JsonString, SourceText.Holder {
  /** The whole text's size has been limited, and its strings may be longer than an instance's. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  @Override
  public String getString() {
    byte[] bytes = source.bytes();
    for (int at = source.start(); at < source.end(); at++) {
      if (bytes[at] == '\\') {
        return unescaped();
      }
    }
    return new String(bytes, source.start() + 1, source.end() - source.start() - 2, UTF_8);
  }

  private String unescaped() {
    try (JsonParser parser =
        FACTORY.createParser(source.bytes(), source.start(), source.end() - source.start())) {
      parser.nextToken();
      return parser.getText();
    } catch (IOException e) {
      throw new TenonException(Code.INVALID_JSON, "a string is not valid UTF-8");
    }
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
