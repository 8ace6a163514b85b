package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SourceReaderTest {
  private final Random random = new Random(5);
  private final JsonReader reader = new JsonReader(Limits.DEFAULTS);

  @Test
  void readsWhatJsonReaderDoes() {
    for (int round = 0; round < 3000; round++) {
      String text = any("", "\uFEFF") + space() + value(3) + space();
      JsonValue source = read(text);
      assertTrue(JsonValues.same(reader.read(text), source), text);
      assertTrue(JsonValues.same(source, reader.read(JsonWriter.bytes(source))), text);
    }
  }

  @Test
  void copiesTheBytesOfWhatIsNotEdited() {
    for (int round = 0; round < 3000; round++) {
      String scalar = value(0);
      String object = object(2);
      String text =
          "{\"a\":"
              + space()
              + scalar
              + space()
              + ",\"b\":["
              + space()
              + object
              + ","
              + space()
              + scalar
              + "]}";
      JsonObject source = read(text).asJsonObject();
      assertEquals(text, JsonWriter.text(source));
      assertEquals(
          "{\"a\":%s,\"b\":[%s,%s],\"c\":1}".formatted(scalar, object, scalar),
          JsonWriter.text(
              JsonValues.object()
                  .add("a", source.get("a"))
                  .add("b", source.get("b"))
                  .add("c", 1)
                  .build()));
    }
  }

  @Test
  void refusesTheDamagedTextsThatJsonReaderDoes() {
    for (int round = 0; round < 10_000; round++) {
      StringBuilder damaged = new StringBuilder(object(2));
      int at = random.nextInt(damaged.length());
      String text =
          damaged
              .replace(
                  at, at + random.nextInt(2), any("", "\"", "\\", ",", "}", "]", "-", "x", "\n"))
              .toString();
      assertEquals(canonical(() -> reader.read(text)), canonical(() -> read(text)), text);
    }
  }

  @Test
  void copiesARepeatedKeyButDoesNotReadIt() {
    JsonObject twice = read("{\"a\":1,\"a\":2}").asJsonObject();
    assertEquals("{\"a\":1,\"a\":2}", JsonWriter.text(twice));
    assertThrows(TenonException.class, () -> twice.get("a"));
  }

  @Test
  void readsAStringThatIsLongerThanAnInstanceMayBe() {
    byte[] text = ("\"" + "a\\n".repeat(100) + "\"").getBytes(UTF_8);
    JsonValue value = SourceReader.read(text, new Limits(10, 10, 10, 10, 10, 0));
    assertEquals("a\n".repeat(100), ((JsonString) value).getString());
  }

  private static Optional<String> canonical(Supplier<JsonValue> reading) {
    try {
      return Optional.of(new String(CanonicalJson.bytes(reading.get()), UTF_8));
    } catch (TenonException e) {
      return Optional.empty();
    }
  }

  private static JsonValue read(String text) {
    return SourceReader.read(JsonValues.utf8(text), Limits.DEFAULTS);
  }

  private String value(int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 5)) {
      case 0 -> any("true", "false", "null");
      case 1 ->
          any("", "-")
              + any("0", "7", "999999999999999999", "12345678901234567890123")
              + any("", "", ".0", ".250")
              + any("", "", "e3", "E+2", "e-07");
      case 2 -> string("");
      case 3 -> "[" + several(index -> value(depth - 1)) + "]";
      default -> object(depth - 1);
    };
  }

  private String object(int depth) {
    return "{"
        + several(index -> string("" + index) + space() + ":" + space() + value(depth))
        + "}";
  }

  private String several(IntFunction<String> part) {
    return IntStream.range(0, random.nextInt(4))
        .mapToObj(index -> space() + part.apply(index) + space())
        .collect(Collectors.joining(","));
  }

  private String string(String start) {
    return IntStream.range(0, random.nextInt(4))
        .mapToObj(
            index ->
                any("a", "é", "😀", "}", "\\\"", "\\\\", "\\/", "\\n", "\\u00E9", "\\ud83d\\ude00"))
        .collect(Collectors.joining("", "\"" + start, "\""));
  }

  private String space() {
    return any("", "", " ", "\r\n\t");
  }

  private String any(String... texts) {
    return texts[random.nextInt(texts.length)];
  }
}
