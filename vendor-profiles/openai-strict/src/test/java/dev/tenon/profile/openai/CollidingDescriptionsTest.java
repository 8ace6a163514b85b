package dev.tenon.profile.openai;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CollidingDescriptionsTest {
  private static final int MEMBERS = 4000;

  @Test
  @Timeout(20)
  void descriptionsWithOneHashCodeStayApart() {
    String contract =
        IntStream.range(0, MEMBERS)
            .mapToObj(
                index ->
                    "'p%d':{'type':'string','description':'%s'}".formatted(index, colliding(index)))
            .collect(joining(",", "{'name':'t','schema':{'type':'object','properties':{", "}}}"));
    var compiled =
        Tenon.builder()
            .build()
            .admit(JsonValues.utf8(contract.replace('\'', '"')))
            .compile("openai-strict");
    assertEquals(
        MEMBERS,
        compiled.schema().asJsonObject().getJsonObject("properties").values().stream()
            .distinct()
            .count());
  }

  private static String colliding(int index) {
    return Integer.toBinaryString(4096 + index).replace("0", "Aa").replace("1", "BB");
  }
}
