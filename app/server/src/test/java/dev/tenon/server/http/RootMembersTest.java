package dev.tenon.server.http;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RootMembersTest {
  private static final List<String> VALUES =
      List.of(
          "1",
          "-0.5e3",
          "true",
          "null",
          "\"\"",
          "\"é\\\"}😀\"",
          "[ ]",
          "{\"a\": [{}, \"]\"]}",
          "{\"a\":-1,\"b\":{\"é\":[2]},\"c\":\"}\"}");

  @Test
  void eachMemberIsExactlyItsText() {
    for (String space : List.of("", " ", "\r\n\t")) {
      for (String first : VALUES) {
        for (String second : VALUES) {
          String json =
              "_{_\"ä\"_:_%s_,_\"b\"_:_%s_}_".replace("_", space).formatted(first, second);
          assertEquals(Map.of("ä", first, "b", second), texts(json), json);
        }
      }
    }
  }

  @Test
  void anythingElseIsLeftToTheReader() {
    for (String json :
        List.of(
            "",
            "[]",
            "{\"a\":}",
            "{\"a\":[1}",
            "{\"a\":1",
            "{\"a\":1,\"a\":1}",
            "{} 1",
            "\uFEFF{}",
            "{\"a\":" + "[".repeat(256) + "]".repeat(256) + "}")) {
      assertNull(JsonValues.memberTexts(bytes(json), Limits.DEFAULTS), json);
    }
    assertNull(JsonValues.memberTexts("{}".getBytes(UTF_16LE), Limits.DEFAULTS));
  }

  @Test
  void theChosenMembersAreCountedApartFromTheRest() {
    byte[] json = bytes("{\"a\":[{},{\"b\":[]}],\"b\":[\"{\"],\"c\":[[oops");
    JsonCounts.Split split = JsonCounts.of(() -> new ByteArrayInputStream(json), "b"::equals);
    assertEquals(1, split.chosen().objects());
    assertEquals("\"b\":[\"{\"],".length(), split.chosen().bytes());
    assertEquals(3, split.rest().objects());
    assertEquals(json.length, split.chosen().bytes() + split.rest().bytes());
  }

  private static Map<String, String> texts(String json) {
    Map<String, String> texts = new LinkedHashMap<>();
    JsonValues.memberTexts(bytes(json), Limits.DEFAULTS)
        .forEach((name, text) -> texts.put(name, new String(text, UTF_8)));
    return texts;
  }

  private static byte[] bytes(String json) {
    return json.getBytes(UTF_8);
  }
}
