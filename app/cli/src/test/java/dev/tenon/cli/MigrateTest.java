package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MigrateTest {
  private static final String MIGRATE = "migrate --contracts contracts --to settings@2 ";
  private static final String OLD = "{\"schema_version\":1,\"timeout\":1500,\"network\":\"on\"}";
  private static final String NEW =
      "{\"schema_version\":2,\"timeout_seconds\":1.5,\"network\":true}";

  private TestTerminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new TestTerminal(folder).withSamples();
  }

  @AfterEach
  void noDraftIsLeft() throws IOException {
    try (Stream<Path> files = Files.list(terminal.folder)) {
      assertEquals(List.of(), files.filter(file -> file.toString().endsWith(".tmp")).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void keepsRejectedLinesByteForByte(String encoding) throws IOException {
    terminal.environment.put("TENON_LIMIT_BYTES", "2000");
    String odd = " { \"é\u010a\" : 1.0 } \r\n";
    String tooLong = "x".repeat(5000) + "\n";
    terminal.input =
        ("\uFEFF" + OLD + "\r\n" + odd + "\r\n" + tooLong + OLD + "\nbroken").getBytes(encoding);
    Files.write(terminal.folder.resolve("in.ndjson"), terminal.input);
    for (String source : List.of("in.ndjson", "--format ndjson")) {
      terminal.expect(1, MIGRATE + source + " -o out.ndjson", "2 migrated, 3 rejected");
      assertEquals(NEW + "\n" + NEW + "\n", terminal.read("out.ndjson"));
      Path rejects = terminal.folder.resolve("out.rejected.ndjson");
      assertArrayEquals(
          ("\uFEFF" + odd + tooLong + "broken").getBytes(encoding), Files.readAllBytes(rejects));
      Files.delete(rejects);
    }
  }

  @Test
  void countsTheRecordsThatLoseAValue() throws IOException {
    terminal.json(
        "notes/1.json",
        "{'name': 'note', 'schema': {'type': 'object', 'properties': {'memo': {}, 'unit': {}}}}");
    terminal.json(
        "notes/2.json",
        """
        {'name': 'note', 'version': 2, 'schema': {'type': 'object', 'properties': {'unit': {}}},
         'migration': [{'op': 'remove', 'path': '/memo'}, {'op': 'add', 'path': '/unit', 'value': 'kg'}]}""");
    terminal.json("in.ndjson", "{'memo': 1}\n{}\n{'unit': 'lb'}\n{'memo': 2, 'unit': 'lb'}\n");
    terminal.expect(
        0,
        "migrate --contracts notes --from 1 --to note in.ndjson",
        "4 migrated, 0 rejected",
        "2 lost data");
    terminal.expect(0, "diff --review notes/1.json notes/2.json", "drops: /memo");
  }

  @Test
  void suggestsStepsAndSaysWhatIsLeft() throws IOException {
    terminal.json("old.json", "{'required': ['userId'], 'properties': {'userId': {}}}");
    terminal.json(
        "new.json", "{'required': ['user_id', 'n'], 'properties': {'user_id': {}, 'n': {}}}");
    String step = "{\"op\":\"move\",\"from\":\"/userId\",\"path\":\"/user_id\"}";
    terminal.expect(
        1,
        "diff old.json new.json --suggest",
        step,
        "review: refused",
        "to do: \"/n\" is required");
    terminal.expect(
        1, "diff old.json new.json --suggest --json", "\"suggestion\":{\"migration\":[" + step);
    terminal.expect(2, "diff old.json new.json --suggest --review", "either");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void neverWritesToAnInputByAnyName() throws IOException {
    Path input = terminal.write("a.rejected.ndjson", OLD);
    Files.createSymbolicLink(terminal.folder.resolve("soft"), input);
    Files.createLink(terminal.folder.resolve("hard"), input);
    for (String output :
        List.of(
            "a.rejected.ndjson",
            "data/../a.rejected.ndjson",
            "soft",
            "hard",
            "a.ndjson",
            "contracts/settings-1.json")) {
      terminal.expect(2, MIGRATE + "a.rejected.ndjson -o " + output, "is never overwritten");
    }
    assertEquals(OLD, terminal.read("a.rejected.ndjson"));
  }

  @Test
  void aFailedRunLeavesTheOutputAsItWas() throws IOException {
    terminal.write("out.ndjson", "earlier");
    byte[] whole = ("\uFEFF" + OLD + "\n" + OLD).getBytes(UTF_16LE);
    Files.write(terminal.folder.resolve("cut.ndjson"), Arrays.copyOf(whole, whole.length - 1));
    terminal.expect(2, MIGRATE + "cut.ndjson -o out.ndjson", "cut.ndjson: the text is neither");
    terminal.expect(1, MIGRATE + "data/heavy.json -o out.ndjson");
    assertEquals("earlier", terminal.read("out.ndjson"));
  }

  @Test
  void inPlaceReplacesOnlyWhenAllIsValid() throws IOException {
    terminal.write("d.ndjson", OLD + "\n{}\n");
    terminal.expect(1, MIGRATE + "d.ndjson --in-place", "d.ndjson is unchanged");
    assertEquals(OLD + "\n{}\n", terminal.read("d.ndjson"));
    assertFalse(Files.exists(terminal.folder.resolve("d.ndjson.bak")));
  }

  @Test
  void inPlaceKeepsEveryBackup() throws IOException {
    terminal.write("d.ndjson", OLD);
    terminal.expect(0, MIGRATE + "d.ndjson --in-place");
    terminal.expect(
        0, "migrate -c contracts --to settings@1 d.ndjson --in-place", "d.ndjson.bak.2");
    assertEquals(OLD, terminal.read("d.ndjson.bak"));
    assertEquals(NEW + "\n", terminal.read("d.ndjson.bak.2"));
    assertEquals(OLD + "\n", terminal.read("d.ndjson"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void privateDataStaysPrivate() throws IOException {
    Set<PosixFilePermission> own = PosixFilePermissions.fromString("rw-------");
    Files.setPosixFilePermissions(terminal.write("d.ndjson", OLD), own);
    terminal.expect(0, MIGRATE + "d.ndjson -o out.ndjson");
    terminal.expect(0, MIGRATE + "d.ndjson --in-place");
    for (String name : List.of("out.ndjson", "d.ndjson", "d.ndjson.bak")) {
      assertEquals(own, Files.getPosixFilePermissions(terminal.folder.resolve(name)));
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsOwnerAndGroup() throws IOException {
    Path input = terminal.write("d.ndjson", OLD);
    Path output = terminal.write("out.ndjson", "earlier");
    assumeTrue(Files.getAttribute(input, "unix:uid").equals(0), "only root can give a file away");
    for (Path file : List.of(input, output)) {
      Files.setAttribute(file, "unix:uid", 4321);
      Files.setAttribute(file, "unix:gid", 8765);
    }
    terminal.expect(0, MIGRATE + "d.ndjson -o out.ndjson");
    terminal.expect(0, MIGRATE + "d.ndjson --in-place");
    for (String name : List.of("out.ndjson", "d.ndjson", "d.ndjson.bak")) {
      assertEquals(
          Map.of("uid", 4321, "gid", 8765),
          Files.readAttributes(terminal.folder.resolve(name), "unix:uid,gid"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void findsRejectedLinesAnywhereInALongFile(String encoding) throws IOException {
    // In UTF-16, the bytes of a line feed stand between these characters.
    String odd = "\"\u0a00\u0100\u0a00" + "x".repeat(40_000) + "\"\n";
    String text = "\uFEFF" + ((OLD + "\n").repeat(7000) + odd).repeat(3);
    Files.write(terminal.folder.resolve("in.ndjson"), text.getBytes(encoding));
    terminal.expect(1, MIGRATE + "in.ndjson -o out.ndjson", "21000 migrated, 3 rejected");
    assertArrayEquals(
        ("\uFEFF" + odd.repeat(3)).getBytes(encoding),
        Files.readAllBytes(terminal.folder.resolve("out.rejected.ndjson")));
  }

  @Test
  void aStreamedAnswerIsSpeltAsASingleOne() throws IOException {
    terminal.json("c/1.json", "{'name': 'é\\t', 'schema': {'type': 'object'}}");
    terminal.json(
        "c/2.json",
        "{'name': 'é\\t', 'version': 2, 'schema': {}, 'migration': [{'op': 'remove', 'path': '/x'},"
            + " {'op': 'move', 'from': '/~0~1', 'path': '/b/c'}]}");
    String command = "migrate -c c --to é\t --from 1 --json ";
    for (String record :
        List.of("{}", "[]", "{'x': [1.50, 1e3, null]}", "{'~/': '\\ud800\\u001f€', 'y': true}")) {
      terminal.json("d.json", record);
      String single = terminal.run(command + "d.json").out().strip();
      assertEquals(
          "{\"line\":1," + single.substring(1, single.length() - 1) + ",\"last\":true}\n",
          terminal.run(command + "--format ndjson d.json").out());
    }
  }

  @Test
  void adviceNamesThisCommandsOptions() throws IOException {
    terminal.json("c/1.json", "{'name': 'a', 'schema': {}}");
    terminal.json(
        "c/2.json",
        "{'name': 'a', 'version': 2, 'schema': {}, 'migration': [{'op': 'remove', 'path': '/x'}]}");
    terminal.json("d.json", "{'x': 1}");
    terminal.expect(1, "migrate -c c --to a@1 d.json", "give its version with --from");
    terminal.expect(1, "migrate -c c --to a@1 --from 2 d.json", "use --allow-loss to accept");
    terminal.expect(1, MIGRATE + "data/settings.json --from 2", "contradicts --from");
  }

  @Test
  void printsNoCharacterThatCommandsATerminal() throws IOException {
    terminal.json("c/1.json", "{'name': 'a', 'schema': {}}");
    String lines = "\"\\u007f\"\n\"\\u009b\"\n\"\\u202e\"\n\"\\u001b\"\n\"\\ud800\"\n\"é€\"\n";
    terminal.write("d.ndjson", lines);
    assertEquals(lines, terminal.expect(0, "migrate -c c --to a --from 1 d.ndjson").out());
  }

  @Test
  void loadsPluginsOnlyForAStepThatNamesOne() throws IOException {
    terminal.write("no-data/plugins/broken.jar", "text");
    terminal.expect(0, MIGRATE + "data/settings.json");
    terminal.json(
        "c.json",
        "{'name': 'a', 'schema': {}, 'migration':"
            + " [{'op': 'each', 'path': '', 'steps': [{'op': 'plugin', 'id': 'b'}]}]}");
    terminal.expect(2, "migrate -c c.json --to a data/settings.json", "broken.jar");
  }

  @Test
  void namesTheVersionsThatThereAre() {
    terminal.expect(
        2, "migrate -c contracts --to settings@3 data/settings.json", "settings@1, settings@2");
  }

  @Test
  void aRunInWhichNothingMigratesKeepsWhatEarlierRunsWrote() throws IOException {
    terminal.write("out.ndjson", "result");
    terminal.write("out.rejected.ndjson", "rejects");
    terminal.write("in.ndjson", "{}\n");
    terminal.expect(1, MIGRATE + "in.ndjson -o out.ndjson", "0 migrated, 1 rejected");
    assertEquals("result", terminal.read("out.ndjson"));
    assertEquals("rejects", terminal.read("out.rejected.ndjson"));
    assertEquals("{}\n", terminal.read("out.rejected.2.ndjson"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void whatComesFromAPipeStaysPrivateAndOverwritesNothing() throws IOException {
    terminal.input = OLD.getBytes(UTF_8);
    terminal.expect(0, MIGRATE + "-o out.ndjson", "Wrote out.ndjson");
    assertEquals(NEW + "\n", terminal.read("out.ndjson"));
    assertEquals(
        PosixFilePermissions.fromString("rw-------"),
        Files.getPosixFilePermissions(terminal.folder.resolve("out.ndjson")));
    terminal.write("source.json", OLD);
    terminal.expect(0, MIGRATE + "-o source.json", "source.json.bak");
    assertEquals(OLD, terminal.read("source.json.bak"));
  }

  @Test
  void aSourceVersionThatDoesNotExistIsMisuse() throws IOException {
    terminal.write("in.ndjson", OLD);
    terminal.expect(2, MIGRATE + "in.ndjson --from 9", "--from 9");
  }
}
