package dev.tenon.profile.gemini;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.text;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What is judged of one attempt's chunks: each candidate's parts and ending, and the usage. */
final class JoinedAnswer {
  static final String CANDIDATES = "candidates";
  static final String USAGE = "usageMetadata";
  static final String FINISH_REASON = "finishReason";

  /** With {@code enum-encoding=int}, the API writes numbers for names. */
  private static final Set<String> NO_REASON = Set.of("", "FINISH_REASON_UNSPECIFIED", "0");

  private final Map<Integer, JoinedParts> parts = new TreeMap<>();
  private final Map<Integer, String> reasons = new TreeMap<>();
  private JsonValue usage = JsonValue.NULL;
  private boolean isBlocked;

  static int index(JsonObject candidate) {
    return candidate.getInt("index", 0);
  }

  static boolean hasReason(JsonObject candidate) {
    return !NO_REASON.contains(text(candidate, FINISH_REASON));
  }

  void add(JsonObject chunk) {
    usage = has(chunk, USAGE) ? object(chunk, USAGE) : usage;
    isBlocked |= has(object(chunk, "promptFeedback"), "blockReason");
    for (JsonObject candidate : objects(chunk, CANDIDATES)) {
      JoinedParts joined = parts.computeIfAbsent(index(candidate), index -> new JoinedParts());
      ContentParts.of(candidate).forEach(joined::add);
      if (hasReason(candidate)) {
        reasons.put(index(candidate), text(candidate, FINISH_REASON));
      }
    }
  }

  boolean isFinished(int index) {
    return reasons.containsKey(index);
  }

  boolean isWhole() {
    return parts.isEmpty() ? isBlocked : reasons.size() == parts.size();
  }

  JsonObject build() {
    List<JsonObject> candidates = new ArrayList<>();
    parts.forEach(
        (index, joined) ->
            candidates.add(
                ContentParts.replace(
                    JsonValues.object()
                        .add("index", index)
                        .add(FINISH_REASON, reasons.getOrDefault(index, ""))
                        .build(),
                    joined.build())));
    return JsonValues.object()
        .add(CANDIDATES, JsonValues.array(candidates))
        .add(USAGE, usage)
        .build();
  }
}
