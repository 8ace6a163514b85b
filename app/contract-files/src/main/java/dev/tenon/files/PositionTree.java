package dev.tenon.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.api.Pointers;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a value starts in its text, and where its members or items do. A member starts at its key.
 */
public record PositionTree(int line, int column, Map<String, PositionTree> parts) {
  private static final JsonFactory JSON = new JsonFactory();

  /** The positions in text that is known to be JSON within the limits. */
  static PositionTree ofJson(byte[] text) {
    // From characters, so that a column does not count bytes.
    try (JsonParser parser = JSON.createParser(new String(text, UTF_8))) {
      parser.nextToken();
      return read(parser, parser.currentTokenLocation());
    } catch (IOException e) {
      return new PositionTree(0, 0, Map.of());
    }
  }

  private static PositionTree read(JsonParser parser, JsonLocation start) throws IOException {
    if (!parser.currentToken().isStructStart()) {
      return new PositionTree(start.getLineNr(), start.getColumnNr(), Map.of());
    }
    Map<String, PositionTree> parts = new HashMap<>();
    while (!parser.nextToken().isStructEnd()) {
      JsonLocation at = parser.currentTokenLocation();
      String key = String.valueOf(parts.size());
      if (parser.currentToken() == JsonToken.FIELD_NAME) {
        key = parser.currentName();
        parser.nextToken();
      }
      parts.put(key, read(parser, at));
    }
    return new PositionTree(start.getLineNr(), start.getColumnNr(), parts);
  }

  /** The part at the pointer, or else the nearest one around it. */
  PositionTree nearest(String pointer) {
    PositionTree reached = this;
    for (String token : Pointers.parse(pointer).orElse(List.of())) {
      PositionTree part = reached.parts.get(token);
      if (part == null) {
        break;
      }
      reached = part;
    }
    return reached;
  }
}
