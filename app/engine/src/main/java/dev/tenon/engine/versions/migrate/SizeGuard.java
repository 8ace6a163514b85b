package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Kind;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;

/**
 * Holds what steps produce to the limits of what is read. It stops at the limit, because shared
 * subtrees can make a small tree stand for an enormous text.
 */
final class SizeGuard {
  /** A control character takes six bytes as an escape. */
  private static final int MOST_BYTES_PER_CHARACTER = 6;

  private final ValueLocation spot;
  private final MigrationRun run;
  private final boolean checksNumbers;
  private long characters;

  private SizeGuard(ValueLocation spot, MigrationRun run, boolean checksNumbers) {
    this.checksNumbers = checksNumbers;
    this.spot = spot;
    this.run = run;
  }

  /**
   * Returns the whole instance if it is within the limits. Steps measure what they nest, so one
   * that was read within the limits and has not grown much needs no look.
   */
  static JsonValue fitAll(JsonValue instance, MigrationRun run) {
    return isSurelyWithin(run) ? instance : fit(instance, ValueLocation.ROOT, run);
  }

  static boolean isSurelyWithin(MigrationRun run) {
    return run.mostCharacters() <= run.limits().bytes() / MOST_BYTES_PER_CHARACTER;
  }

  /** Returns the value if it may stand at the spot, and counts it as growth. */
  static JsonValue fit(JsonValue value, ValueLocation spot, MigrationRun run) {
    return new SizeGuard(spot, run, false).fit(value);
  }

  /** The same, for a value whose numbers were not all read within the limits. */
  static JsonValue fitComputed(JsonValue value, ValueLocation spot, MigrationRun run) {
    return new SizeGuard(spot, run, true).fit(value);
  }

  private JsonValue fit(JsonValue value) {
    measure(value, spot.depth());
    if (characters * MOST_BYTES_PER_CHARACTER > run.limits().bytes()) {
      run.spend(characters / 4);
      limitSize(JsonWriter.bytes(value).length);
    }
    run.grows(characters);
    return value;
  }

  private void measure(JsonValue value, int depth) {
    run.spend(1);
    Kind kind = Kind.of(value);
    if (depth + (kind.isContainer() ? 1 : 0) > run.limits().depth()) {
      throw run.overLimit(
          spot, "nest the data deeper than the limit of " + run.limits().depth() + " levels");
    }
    switch (kind) {
      case OBJECT -> {
        FlatObject object = FlatObject.of((JsonObject) value);
        characters += object.isEmpty() ? 2 : 1;
        for (int index = 0; index < object.size(); index++) {
          characters += object.keyAt(index).length() + 4;
          measure(object.valueAt(index), depth + 1);
        }
      }
      case ARRAY -> {
        JsonArray array = (JsonArray) value;
        characters += Math.max(2, array.size() + 1);
        for (JsonValue item : array) {
          measure(item, depth + 1);
        }
      }
      case STRING -> characters += ((JsonString) value).getString().length() + 2;
      case NUMBER -> {
        int length = value.toString().length();
        characters += length;
        if (checksNumbers
            && (length > run.limits().numberLength()
                || Math.abs((long) ((JsonNumber) value).bigDecimalValue().scale())
                    > JsonReader.MAX_SCALE)) {
          throw run.overLimit(spot, "give a number beyond the limit on length or exponent");
        }
      }
      case BOOLEAN, NULL -> characters += value.getValueType().name().length();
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
