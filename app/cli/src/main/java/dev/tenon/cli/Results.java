package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Verdict;
import dev.tenon.engine.json.JsonBuffer;
import dev.tenon.engine.json.JsonWriter;
import jakarta.json.JsonValue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The migrated instances in verdicts. */
final class Results {
  /** A value of which only the text is left, which costs far less to hand to another thread. */
  private static final class Written implements JsonValue {
    private final ValueType type;
    private final byte[] text;

    Written(ValueType type, byte[] text) {
      this.type = type;
      this.text = text;
    }

    @Override
    public ValueType getValueType() {
      return type;
    }

    @Override
    public String toString() {
      return new String(text, UTF_8);
    }
  }

  private Results() {}

  /** One thread's judge, whose results serve only {@link #line}. */
  static Function<byte[], Verdict> asLines(Function<byte[], Verdict> convert) {
    JsonBuffer buffer = new JsonBuffer();
    return json -> {
      Verdict verdict = convert.apply(json);
      JsonValue result = of(verdict);
      return result == null
          ? verdict
          : new Verdict.Accepted(
              new Written(result.getValueType(), buffer.value(result).drain()), null);
    };
  }

  /** The instance in either form of answer; null in a rejection. */
  static @Nullable JsonValue of(Verdict verdict) {
    if (verdict instanceof Verdict.Migrated migrated) {
      return migrated.instance();
    }
    return verdict instanceof Verdict.Accepted accepted ? accepted.instance() : null;
  }

  /** A result's compact text. */
  static byte[] line(JsonValue result) {
    return result instanceof Written written ? written.text : JsonWriter.bytes(result);
  }
}
