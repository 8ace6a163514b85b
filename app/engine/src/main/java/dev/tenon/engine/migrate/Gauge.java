package dev.tenon.engine.migrate;

import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Kind;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Map;

/**
 * Holds what steps produce to the limits of what is read. It stops at the limit, because shared
 * subtrees can make a small tree stand for an enormous text.
 */
final class Gauge {
  /** A control character takes six bytes as an escape. */
  private static final int MOST_BYTES_PER_CHARACTER = 6;

  private final Spot spot;
  private final Run run;
  private long characters;

  private Gauge(Spot spot, Run run) {
    this.spot = spot;
    this.run = run;
  }

  /** Returns the value if it may stand at the spot. */
  static JsonValue fit(JsonValue value, Spot spot, Run run) {
    Gauge gauge = new Gauge(spot, run);
    gauge.measure(value, spot.depth());
    if (gauge.characters * MOST_BYTES_PER_CHARACTER > run.limits().bytes()) {
      run.spend(gauge.characters / 4);
      gauge.limitSize(JsonWriter.bytes(value).length);
    }
    return value;
  }

  private void measure(JsonValue value, int depth) {
    run.spend(1);
    if (depth + (Kind.of(value).isContainer() ? 1 : 0) > run.limits().depth()) {
      throw run.overLimit(
          spot, "nest the data deeper than the limit of " + run.limits().depth() + " levels");
    }
    if (value instanceof JsonObject object) {
      characters += object.isEmpty() ? 2 : 1;
      for (Map.Entry<String, JsonValue> member : object.entrySet()) {
        characters += member.getKey().length() + 4;
        measure(member.getValue(), depth + 1);
      }
    } else if (value instanceof JsonArray array) {
      characters += Math.max(2, array.size() + 1);
      for (JsonValue item : array) {
        measure(item, depth + 1);
      }
    } else if (value instanceof JsonString string) {
      characters += string.getString().length() + 2;
    } else {
      characters += value.toString().length();
    }
    limitSize(characters);
  }

  private void limitSize(long bytes) {
    if (bytes > run.limits().bytes()) {
      throw run.overLimit(
          spot, "make the data larger than the limit of " + run.limits().bytes() + " bytes");
    }
  }
}
