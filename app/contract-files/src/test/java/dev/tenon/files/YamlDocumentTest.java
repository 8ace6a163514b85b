package dev.tenon.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import org.junit.jupiter.api.Test;

class YamlDocumentTest {
  private static final Tenon TENON = Tenon.builder().build();

  private static YamlDocument read(String text) {
    return YamlDocument.read(text.getBytes(UTF_8), TENON);
  }

  private static Problem refusal(String text) {
    return assertThrows(TenonException.class, () -> read(text)).problem();
  }

  @Test
  void partsAndFaultsHaveTheirLines() {
    YamlDocument document = read("a: &x [1.10]\nb: *x");
    assertEquals("{\"a\":[1.10],\"b\":[1.10]}", document.value().toString());
    assertEquals(2, document.positions().nearest("/b").line());
    assertEquals(2, refusal("a: 1\na: 2").line());
  }

  @Test
  void columnsCountAsEditorsDo() {
    assertEquals(14, read("a: 🌲\nb: {é🌲: 🌲, c: 🌲}").positions().nearest("/b/c").column());
    assertEquals(9, refusal("{🌲: 1, 🌲: 2}").column());
  }

  @Test
  void aliasesCannotMakeAShortTextLong() {
    String text = "a: &x " + "x".repeat(1000) + "\nb: [" + "*x, ".repeat(100) + "]";
    assertEquals(Code.LIMIT_EXCEEDED, refusal(text).code());
  }
}
