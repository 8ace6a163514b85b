package dev.tenon.engine.model.schema;

import dev.tenon.api.Change;
import dev.tenon.api.Pointers;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;

/**
 * A schema's text before a generator's spellings in it were read, and the way back to it.
 *
 * @param readings what was read, with pointers into that text
 * @param origins for each part that now stands elsewhere, the pointer that it had in that text
 */
public record WrittenSchema(JsonValue text, List<Change> readings, Map<String, String> origins) {
  /** For a schema that is loaded just as it was written. */
  public static final WrittenSchema SAME = new WrittenSchema(JsonValue.TRUE, List.of(), Map.of());

  /** The place in the text of a part of the loaded schema, or else the nearest place around it. */
  public String pointerTo(String loaded) {
    if (readings.isEmpty()) {
      return loaded;
    }
    StringBuilder found = new StringBuilder();
    JsonValue reached = text;
    for (String token : Pointers.parse(moved(loaded, origins)).orElse(List.of())) {
      reached = Pointers.step(reached, token);
      if (reached == null) {
        break;
      }
      found.append(Pointers.child("", token));
    }
    return found.toString();
  }

  /** A pointer in which the longest start that is among the keys is replaced by its value. */
  public static String moved(String pointer, Map<String, String> moves) {
    int end = moves.isEmpty() ? 0 : pointer.length();
    for (; end > 0; end = pointer.lastIndexOf('/', end - 1)) {
      String start = moves.get(pointer.substring(0, end));
      if (start != null) {
        return start + pointer.substring(end);
      }
    }
    return pointer;
  }
}
