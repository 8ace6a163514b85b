package dev.tenon.profile.gemini;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import java.util.ArrayList;
import java.util.List;

/** The parts of a stream, with each run of text as one. A part with a signature is never joined. */
final class JoinedParts {
  private final List<JsonObject> parts = new ArrayList<>();
  private final StringBuilder run = new StringBuilder();
  private boolean isThought;

  void add(JsonObject part) {
    if (part.get(ContentParts.TEXT) instanceof JsonString piece
        && part.size() == (part.containsKey("thought") ? 2 : 1)) {
      if (isThought == ContentParts.isAnswerText(part)) {
        endRun();
        isThought = !isThought;
      }
      run.append(piece.getString());
    } else {
      endRun();
      parts.add(part);
    }
  }

  private void endRun() {
    if (!run.isEmpty()) {
      JsonObjectBuilder part = JsonValues.object().add(ContentParts.TEXT, run.toString());
      parts.add((isThought ? part.add("thought", true) : part).build());
      run.setLength(0);
    }
  }

  boolean isEmpty() {
    return parts.isEmpty() && run.isEmpty();
  }

  List<JsonObject> build() {
    endRun();
    return List.copyOf(parts);
  }
}
