package dev.tenon.cli.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.engine.json.Pointers;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a value starts in its text, and where its members or items do. A member starts at its key.
 */
record Outline(int line, int column, Map<String, Outline> parts) {
  private static final JsonFactory JSON = new JsonFactory();

  /** The outline of text that is known to be JSON within the limits. */
  static Outline ofJson(byte[] text) {
    // From characters, so that a column does not count bytes.
    try (JsonParser parser = JSON.createParser(new String(text, UTF_8))) {
      parser.nextToken();
      return read(parser, parser.currentTokenLocation());
    } catch (IOException e) {
      return new Outline(0, 0, Map.of());
    }
  }

  private static Outline read(JsonParser parser, JsonLocation start) throws IOException {
    if (!parser.currentToken().isStructStart()) {
      return new Outline(start.getLineNr(), start.getColumnNr(), Map.of());
    }
    Map<String, Outline> parts = new HashMap<>();
    while (!parser.nextToken().isStructEnd()) {
      JsonLocation at = parser.currentTokenLocation();
      String key = String.valueOf(parts.size());
      if (parser.currentToken() == JsonToken.FIELD_NAME) {
        key = parser.currentName();
        parser.nextToken();
      }
      parts.put(key, read(parser, at));
    }
    return new Outline(start.getLineNr(), start.getColumnNr(), parts);
  }

  /** The part at the pointer, or else the nearest one around it. */
  Outline nearest(String pointer) {
    Outline reached = this;
    for (String token : Pointers.parse(pointer).orElse(List.of())) {
      Outline part = reached.parts.get(token);
      if (part == null) {
        break;
      }
      reached = part;
    }
    return reached;
  }
}
