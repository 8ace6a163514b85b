package dev.tenon.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlReaderTest {
  @TempDir Path folder;

  private ParsedFile read(String yaml) {
    byte[] text = yaml.replace("\\n", "\n").getBytes(UTF_8);
    return ParsedFile.instance(
        InputFile.file("a.yaml", folder, FileFormat.YAML), text, Tenon.builder().build());
  }

  private String refusal(String yaml) {
    InputException failure = assertThrows(InputException.class, () -> read(yaml));
    return failure.place() + " " + failure.getMessage();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [no, on, yes, Off, y, 2027-01-31, 12:30, 1_000] | ["no","on","yes","Off","y","2027-01-31","12:30","1_000"]
      [true, False, null, ~, 'true', !!str 1]         | [true,false,null,null,"true","1"]
      [0.1, 1.10, 9007199254740993, 0.10000000000000000001] | [0.1,1.10,9007199254740993,0.10000000000000000001]
      [+1, .5, -.5, 5., 0x1F, 0o17, 0, 1.2.3]         | [1,0.5,-0.5,5.0,31,15,0,"1.2.3"]
      {200: a, true: b, z: , a: 1}                    | {"200":"a","true":"b","z":null,"a":1}
      a: &x {b: 1}\\nc: *x                            | {"a":{"b":1},"c":{"b":1}}
      a: &x {b: 1, c: 2}\\nd: {b: 0, <<: *x, c: 3}    | {"a":{"b":1,"c":2},"d":{"b":0,"c":3}}
      """)
  void keepsWhatWasWritten(String yaml, String json) {
    assertEquals(json, JsonValues.text(read(yaml).value()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a: 1\\nb: 2\\n'a': 3 | a.yaml:3:1 this key is repeated
      a: &x [*x]           | a.yaml:1:8 this alias names no anchor
      a: .inf              | a.yaml:1:4 JSON has no NaN
      a: 0123              | a.yaml:1:4 a leading zero is ambiguous
      a: !!binary secret   | a.yaml:1:4 JSON has no value for this tag
      a: !secret {b: 1}    | a.yaml:1:4 JSON has no value for this tag
      [a]: 1               | a.yaml:1:1 a key must be text
      a: 1\\n---\\na: 2    | a.yaml:2:1 a second document
      a: "secret           | a.yaml:1:11 not valid YAML
      """)
  void refusesWhatJsonCannotHold(String yaml, String expected) {
    assertTrue(refusal(yaml).startsWith(expected), refusal(yaml));
    assertFalse(refusal(yaml).contains("secret"));
  }

  @Test
  void aliasesCannotGetAroundTheLimits() {
    StringBuilder wide = new StringBuilder("- &a0 text\n");
    StringBuilder deep = new StringBuilder(wide);
    for (int level = 0; level < 300; level++) {
      wide.append("- &a%d [*a%d, *a%d]\n".formatted(level + 1, level, level));
      deep.append("- &a%d [*a%d]\n".formatted(level + 1, level));
    }
    assertTrue(refusal(wide.toString()).contains("with its aliases written out"));
    assertTrue(refusal(deep.toString()).contains("nested deeper"));
    assertTrue(refusal("[".repeat(10_000)).contains("nested deeper"));
  }
}
