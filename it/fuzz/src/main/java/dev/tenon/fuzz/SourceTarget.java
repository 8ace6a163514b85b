package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.member;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The reader whose values keep their bytes, against the strict reader and Parsson. */
record SourceTarget(String name) implements Target {
  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    return Trees.object()
        .add("value", Edits.ofInstance(dice.value(3), dice))
        .add(
            "path",
            Trees.strings(dice.some(3, () -> dice.oneIn(3) ? dice.word("0 1 2") : dice.name())))
        .add("seed", dice.below(1000))
        .build();
  }

  @Override
  public boolean check(JsonObject input) {
    Dice dice = new Dice(input.getInt("seed"));
    List<String> path =
        SdkReading.at(input, "path *").map(token -> ((JsonString) token).getString()).toList();
    Speller speller = new Speller(dice, dice.oneIn(5));
    byte[] text = speller.bytes(member(input, "value"));
    for (byte[] each : List.of(text, speller.damaged(text), speller.damaged(text))) {
      check(each, path);
    }
    return true;
  }

  private static void check(byte[] text, List<String> path) {
    String shown = new String(text, UTF_8);
    Optional<JsonValue> strict =
        Library.isWide(text) ? Optional.empty() : unlessRefused(() -> TENON.parse(text));
    Optional<JsonValue> read = unlessRefused(() -> SourceReader.read(text, TENON.limits()));
    // It decodes a string, and finds a repeated key, only when that part is read.
    Optional<JsonValue> copy = read.flatMap(value -> unlessRefused(() -> copy(value)));
    if (strict.isEmpty()) {
      // A client reads bytes that are no UTF-8 as U+FFFD.
      require(
          copy.isEmpty()
              || shown.contains("\uFFFD")
              || shown.matches("(?s).*[eE][-+]?\\d{9}.*")
              || JsonValues.same(copy.get(), Library.secondReading(text).orElse(null)),
          "Parsson reads a text otherwise",
          shown);
      return;
    }
    JsonValue value = strict.get();
    require(JsonValues.same(value, copy.orElse(null)), "a text is misread", shown);
    require(
        JsonValues.same(value, TENON.parse(JsonWriter.bytes(read.orElseThrow()))),
        "a text is miscopied",
        shown);
    String compact =
        JsonWriter.text(SourceReader.readCompact(text, new JsonReader(TENON.limits())));
    require(
        compact.lines().count() == 1
            && JsonValues.same(value, TENON.parse(JsonValues.utf8(compact))),
        "a compact text is wrong",
        shown);
    JsonValue part = Pointers.follow(value, path);
    SourceReader.Span span = SourceReader.find(text, path, TENON.limits());
    require(
        span == null
            ? part == null
            : JsonValues.same(
                TENON.parse(Arrays.copyOfRange(text, span.start(), span.end())), part),
        "a part is not found",
        shown);
  }

  private static JsonValue copy(JsonValue value) {
    if (value instanceof JsonObject object) {
      Map<String, JsonValue> members = new LinkedHashMap<>();
      object.forEach((key, member) -> members.put(key, copy(member)));
      return Trees.object(members);
    }
    if (value instanceof JsonArray items) {
      return Trees.array(items.stream().map(SourceTarget::copy).toList());
    }
    return value instanceof JsonString text ? Trees.string(text.getString()) : value;
  }
}
