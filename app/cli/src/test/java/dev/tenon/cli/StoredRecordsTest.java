package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records in wrappers, in one array and in saved answers. */
class StoredRecordsTest {
  private static final String MIGRATE = "migrate --contracts contracts --to settings@2 ";
  private static final String OLD = "{\"schema_version\":1,\"timeout\":1500,\"network\":\"on\"}";
  private static final String NEW =
      "{\"schema_version\":2,\"timeout_seconds\":1.5,\"network\":true}";
  private static final String RESTORED =
      "{\"schema_version\":1,\"network\":\"on\",\"timeout\":1500}";
  private static final String BAD = OLD.replace("\"on\"", "\"SECRET\"");

  private TestTerminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new TestTerminal(folder).withSamples();
  }

  private static String row(String record) {
    return "{\"z\":12345678901234567890123,\"doc\":"
        + record
        + ",\"a\":[1.50,1e3,-0,0.0000001,{\"\\u0041\":\"é \\/\\\"],\\\\\"}]}";
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aWrapperPassesThroughAndARejectedOneIsKept(String encoding) throws IOException {
    String rejected = row(BAD) + "\r\n{\"id\":\"SECRET\"}\r\n";
    Files.write(
        terminal.folder.resolve("in.ndjson"),
        ("\uFEFF" + row(OLD) + "\r\n\r\n" + rejected + row(OLD)).getBytes(encoding));
    var run =
        terminal.expect(
            1,
            MIGRATE + "--pointer /doc in.ndjson -o out.ndjson",
            "in.ndjson:3: source: /doc/network:",
            "in.ndjson:4: source: /doc: there is no record");
    assertFalse(run.all().contains("SECRET"));
    assertEquals((row(NEW) + "\n").repeat(2), terminal.read("out.ndjson"));
    assertEquals(
        "\uFEFF" + rejected,
        new String(Files.readAllBytes(terminal.folder.resolve("out.rejected.ndjson")), encoding));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /a~1b/1 | {"a/b": [{}, RECORD, 2]}           | 0 | {"a/b":[{},RECORD,2]}
          /a/2    | {"a": [{}, RECORD]}                | 1 | no record at this pointer
          /a/b    | {"a": 1}                           | 1 | no record at this pointer
          /a      | {"a": null}                        | 1 | /a:
          /a      | {"a": -1.5e3, "b": 1}              | 1 | /a:
          /a      | {"a": "text", "b": 1}              | 1 | /a:
          /a      | {"a": RECORD, "a": RECORD}         | 1 | [invalid_json]
          /a      | {"a": RECORD, "b": {"c":1, "c":2}} | 1 | [invalid_json]
          /a      | {"a": RECORD} 1                    | 1 | more text follows
          /b      | {"a": RECORD                       | 1 | the text ends
          a       | {"a": RECORD}                      | 2 | must be a JSON Pointer
          """)
  void findsTheRecordOrSaysWhyNot(String pointer, String line, int status, String expected) {
    terminal.input = line.replace("RECORD", OLD).getBytes(UTF_8);
    terminal.expect(
        status, MIGRATE + "--format ndjson --pointer " + pointer, expected.replace("RECORD", NEW));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16BE"})
  void streamsAnArray(String encoding) throws IOException {
    String indented = row(OLD).replace("{\"", "{\r\n  \"");
    terminal.input =
        ("\uFEFF\r\n[ " + indented + ",\r\n\r\n" + row(BAD) + " , {oops}," + row(OLD) + "]\r\n\r\n")
            .getBytes(encoding);
    String command = MIGRATE + "--array --pointer /doc";
    String expected = "[\n" + row(NEW) + ",\n" + row(NEW) + "\n]\n";
    assertEquals(expected, terminal.expect(1, command, "record 2: source: /doc/network").out());
    terminal.expect(1, command + " -o out.json", "2 migrated, 2 rejected");
    assertEquals(expected, terminal.read("out.json"));
    assertEquals("[\n" + row(BAD) + ",\n{oops}\n]\n", terminal.read("out.rejected.json"));
    terminal.expect(1, command + " -o out.ndjson", "out.rejected.2.json");
    assertEquals((row(NEW) + "\n").repeat(2), terminal.read("out.ndjson"));
  }

  @Test
  void anArrayMayBeEmptyOrFarOverTheLimitOfOneText() throws IOException {
    terminal.environment.put("TENON_LIMIT_BYTES", "2000");
    terminal.input = "[ ]".getBytes(UTF_8);
    assertEquals("[]\n", terminal.expect(0, MIGRATE + "--array").out());
    terminal.write("in.json", rows(OLD));
    terminal.expect(0, MIGRATE + "--array --pointer /doc --in-place in.json", "20000 migrated");
    assertEquals(rows(NEW), terminal.read("in.json"));
    terminal.write("in.json", "[" + OLD + ",\"" + "x".repeat(2000) + "\"]");
    terminal.expect(2, MIGRATE + "--array --in-place in.json", "record 2 is larger");
  }

  private static String rows(String record) {
    return IntStream.range(0, 20_000)
        .mapToObj(id -> "{\"id\":" + id + ",\"doc\":" + record + "}")
        .collect(Collectors.joining(",\n", "[\n", "\n]\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "R", "[R", "[R,", "[R,]", "[,R]", "[R}", "[R][R]", "[R,\"a\n\"]"})
  void aBrokenArrayWritesNothing(String text) throws IOException {
    terminal.write("in.json", text.replace("R", OLD));
    terminal.expect(2, MIGRATE + "--array in.json -o out.json", "in.json:1: not a JSON array");
    assertFalse(Files.exists(terminal.folder.resolve("out.json")));
  }

  @Test
  void saysWhenAnArrayIsTakenForOneInstance() throws IOException {
    terminal.json("any/1.json", "{'name': 'any', 'schema': {'properties': {'a': {}}}}");
    terminal.input = "\uFEFF\n[{\"a\":1}]".getBytes(UTF_8);
    terminal.expect(0, "migrate -c any --to any --from 1", "use --array", "1 migrated");
  }

  @Test
  void rollsBackAStreamWithItsWrappers() throws IOException {
    terminal.write("in.ndjson", String.join("\n", row(OLD), row(BAD), row(OLD), row(OLD)));
    List<String> answers =
        terminal.expect(1, MIGRATE + "--json --pointer /doc in.ndjson").out().lines().toList();
    terminal.input =
        String.join(
                "\r\n",
                "\uFEFF" + answers.get(0),
                answers.get(1),
                answers.get(2).replaceFirst("true", "\"SECRET\""),
                "",
                answers.get(3).replace("\"z\"", "\"y\""),
                row(NEW))
            .getBytes(UTF_8);
    var run =
        terminal.expect(
            1,
            "rollback",
            ":2: this record was never migrated",
            ":3: /rollback/0: the instance was edited",
            ":6: this is not a migration's full answer",
            "2 rolled back, 3 rejected");
    assertEquals(row(RESTORED) + "\n" + row(RESTORED).replace("\"z\"", "\"y\"") + "\n", run.out());
    assertFalse(run.all().contains("SECRET"));
  }

  @Test
  void rollsBackOneAnswerThatIsLongerThanARecordMayBe() throws IOException {
    terminal.environment.put("TENON_LIMIT_BYTES", "2000");
    terminal.json("tags/1.json", "{'name': 'tags', 'schema': {'type': 'string'}}");
    terminal.json(
        "tags/2.json",
        "{'name': 'tags', 'version': 2, 'schema': {'type': 'array'},"
            + " 'migration': [{'op': 'wrap', 'path': ''}]}");
    String original = "\"" + "x".repeat(1900) + "\"\n";
    terminal.write("in.json", original);
    terminal.write(
        "answer.json",
        terminal.expect(0, "migrate -c tags --to tags --from 1 --json in.json").out());
    assertTrue(terminal.read("answer.json").length() > 2000);
    terminal.expect(0, "rollback answer.json -o back.json");
    assertEquals(original, terminal.read("back.json"));
  }
}
