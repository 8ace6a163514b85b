package dev.tenon.engine.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.engine.base.json.SourceReader;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UsageSumTest {
  private final Random random = new Random(11);

  @Test
  void everyCountIsTheSumOverAllAttempts() {
    for (int round = 0; round < 2000; round++) {
      Map<String, BigDecimal> expected = new TreeMap<>();
      JsonValue sum = null;
      for (int attempt = 0; attempt < 3; attempt++) {
        JsonValue usage = read(orNull(usage()));
        count("", usage, expected);
        sum = UsageSum.of(sum, usage);
      }
      Map<String, BigDecimal> actual = new TreeMap<>();
      count("", sum, actual);
      assertEquals(expected, actual);
    }
  }

  @Test
  void keepsOneEntryForEachLabelAndTheLastOfAnythingElse() {
    assertEquals(
        "{\"tier\":\"b\",\"by\":[{\"kind\":\"text\",\"n\":3},{\"kind\":\"image\",\"n\":4}],\"odd\":1e99999999999}",
        JsonValues.text(
            UsageSum.of(
                read("{\"tier\":\"a\",\"by\":[{\"kind\":\"text\",\"n\":1}],\"odd\":1}"),
                read(
                    "{\"tier\":\"b\",\"by\":[{\"kind\":\"image\",\"n\":4},{\"kind\":\"text\",\"n\":2}],\"odd\":1e99999999999}"))));
  }

  /** Adds each number to the total for its place. */
  private static void count(String place, JsonValue value, Map<String, BigDecimal> totals) {
    if (value instanceof JsonNumber number) {
      totals.merge(place, number.bigDecimalValue(), BigDecimal::add);
    } else if (value instanceof JsonObject object) {
      object.forEach((name, member) -> count(place + "/" + name, member, totals));
    } else if (value instanceof JsonArray entries) {
      entries.forEach(entry -> count(place + entry.asJsonObject().get("kind"), entry, totals));
    }
  }

  private String usage() {
    String entries =
        random
            .ints(random.nextInt(4), 0, 3)
            .mapToObj(kind -> "{\"kind\":\"k%d\",\"n\":%s}".formatted(kind, number()))
            .collect(Collectors.joining(",", "[", "]"));
    return Stream.of(
            "\"in\":" + number(),
            "\"details\":" + orNull("{\"cached\":" + number() + "}"),
            "\"by\":" + orNull(entries))
        .filter(member -> random.nextInt(4) > 0)
        .collect(Collectors.joining(",", "{", "}"));
  }

  private String number() {
    return orNull(random.nextInt(1000) + (random.nextBoolean() ? "" : ".25"));
  }

  private String orNull(String json) {
    return random.nextInt(5) == 0 ? "null" : json;
  }

  private static JsonValue read(String text) {
    return SourceReader.read(text.getBytes(UTF_8), Limits.DEFAULTS);
  }
}
