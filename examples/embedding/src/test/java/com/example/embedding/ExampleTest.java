package com.example.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleTest {
  @Test
  void decodesAGoodAnswer() {
    List<String> printed = run("{\"guests\": 4, \"note\": null}");
    assertTrue(printed.get(0).contains("\"strict\":true"));
    assertEquals("Use: {\"guests\":4}", printed.get(1));
  }

  @Test
  void explainsABadAnswer() {
    assertEquals("/guests must be at most 8", run("{\"guests\": 40, \"note\": null}").get(1));
  }

  @Test
  void takesLimitsAndAPluginsFolder(@TempDir Path folder) {
    Limits limits = new Limits(1 << 20, 64, 100, 5, 1_000_000, 1 << 20);
    Tenon tenon = Tenon.builder().limits(limits).pluginsFolder(folder).build();
    assertEquals(limits, tenon.limits());
    assertEquals("openai-strict", tenon.profiles().get(0).id());
  }

  private static List<String> run(String answer) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Example.run(answer.getBytes(UTF_8), new PrintStream(out, true, UTF_8));
    return out.toString(UTF_8).lines().toList();
  }
}
