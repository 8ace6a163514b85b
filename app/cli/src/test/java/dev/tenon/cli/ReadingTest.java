package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
  private TestTerminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new TestTerminal(folder);
    terminal.json("number.json", "{'type':'number','maximum':5}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsMarksEncodingsAndLineEndings(String encoding) throws IOException {
    Map<String, String> files =
        Map.of(
            "c.yaml", "\r\nenum: [é]\r\n",
            "c.json", "{\r\n\"enum\": [\"é\"]}\r\n",
            "d.json", "\r\n\"é\"\r\n",
            "d.ndjson", "\"é\"\r\n\r\n\"e\"\r\n");
    for (var file : files.entrySet()) {
      Files.write(
          terminal.folder.resolve(file.getKey()), ("\uFEFF" + file.getValue()).getBytes(encoding));
    }
    terminal.expect(
        1,
        "validate c.yaml d.json d.ndjson",
        "d.ndjson:3: ",
        "(c.yaml:2:1)",
        "2 accepted, 1 rejected");
    terminal.expect(1, "validate c.json d.json d.ndjson", "(c.json:2:1)", "2 accepted, 1 rejected");
  }

  @Test
  void saysWhenAFileIsNoStreamOfRecords() throws IOException {
    terminal.write("list.ndjson", "[\n1\n]\n");
    terminal.write("empty.ndjson", "\n");
    terminal.expect(1, "validate number.json list.ndjson", "one whole value on each line");
    terminal.expect(0, "validate number.json empty.ndjson", "there are no records");
  }

  @Test
  void aStreamMayBeNamedJson() throws IOException {
    terminal.write("export.json", "1\n2\n");
    terminal.expect(0, "validate --format ndjson number.json export.json", "2 accepted");
  }

  @Test
  void aFolderMayHoldFilesThatOnlyServeItsContracts() throws IOException {
    terminal.json("api/c.json", "{'name':'c','schema':{'$ref':'parts/defs.json#/$defs/a'}}");
    terminal.json("api/parts/defs.json", "{'$defs':{'a':{'type':'object'}}}");
    assertEquals(1, terminal.expect(0, "lint --json api", "{\"file\":").out().lines().count());
    terminal.json("api/typo.json", "{'name':'d','schem':{}}");
    terminal.expect(2, "lint api", "typo.json:1:13: ");
  }

  @Test
  void aToolListIsLintedAsASetWithEachToolsOwnLine() throws IOException {
    String tool =
        "{'name':'%s','description':'Searches the notes.','inputSchema':{'type':'object'}}";
    terminal.json(
        "tools.json",
        "{'result':{'tools':[\n"
            + tool.formatted("search_notes")
            + ",\n"
            + tool.formatted("find_notes")
            + "]}}");
    terminal.expect(0, "lint tools.json", "tools.json:3:", "[similar-tools]", "2 tools: ");
    terminal.expect(
        1, "lint --json --fail-on warning tools.json", "{\"results\":[", "/1/description");
    terminal.json("one.json", tool.formatted("find_notes"));
    terminal.expect(1, "lint --set one.json one.json", "one.json:1:", "[duplicate-name]");
  }

  @Test
  void nearMissesGetTheirLineAndCause() throws IOException {
    terminal.json("comment.json", "{\n// why\n'type':'number'}");
    terminal.json("comma.json", "{'a':\n1,\n}");
    terminal.expect(2, "lint comment.json", "comment.json:2:", "no comments");
    terminal.expect(
        1, "validate number.json comma.json", "comma.json:2:2", "a comma stands before");
    terminal.expect(2, "validate number.json none.json", "none.json: there is no such file");
  }

  @Test
  void filesReferToEachOtherAcrossFoldersAndInCircles() throws IOException {
    terminal.json(
        "api/order.json",
        "{'type':'object','properties':{'const':{'$ref':'../shared/line item.yaml#/$defs/item'}}}");
    terminal.write(
        "shared/line item.yaml",
        "$defs:\n  item:\n    properties:\n      n: {$ref: ../number.json}\n      back: {$ref: ../api/order.json}\n");
    terminal.json("d.json", "{'const':{'back':\n  {'const':{'n':6}}}}");
    terminal.expect(
        1,
        "validate api/order.json d.json",
        "d.json:2:13: /const/back/const/n: ",
        "(number.json:1:18)");
  }

  @Test
  void anIdOrAWrapperDoesNotHideTheFileBesideIt() throws IOException {
    terminal.json(
        "tool.json",
        "{'type':'function','function':{'name':'t','parameters':{'$id':'https://example.com/s/tool.json','$ref':'number.json'}}}");
    terminal.input = "6".getBytes(UTF_8);
    terminal.expect(
        1, "validate tool.json", "<stdin>:1:1: must be at most 5", "(number.json:1:18)");
  }

  @Test
  void aReferenceToAContractMeansItsSchema() throws IOException {
    terminal.json("inner.json", "{'name':'inner','schema':\n{'maximum':5}}");
    terminal.json("outer.json", "{'$ref':'inner.json'}");
    terminal.input = "6".getBytes(UTF_8);
    terminal.expect(1, "validate outer.json", "(inner.json:2:2)");
  }

  @Test
  void anAbsoluteReferenceIsNeverFollowedButMayBeSupplied() throws IOException {
    terminal.json("file.json", "{'$ref':'" + terminal.folder.resolve("number.json").toUri() + "'}");
    terminal.expect(2, "cases file.json", "file.json:1:2: ", "nothing is ever fetched");
    terminal.json("c.json", "{'$ref':'urn:example:small'}");
    terminal.json("small.json", "{'$id':'urn:example:small','maximum':5}");
    terminal.input = "6".getBytes(UTF_8);
    terminal.expect(1, "validate --resource small.json c.json", "(small.json:1:28)");
  }

  @Test
  void aMistakeIsShownInTheFileThatHasIt() throws IOException {
    terminal.json("c.json", "{'$ref':'part.yaml'}");
    terminal.write("part.yaml", "type: string\nminLength: few\n");
    terminal.expect(2, "cases c.json", "part.yaml:2:1: ");
    terminal.expect(
        2,
        "cases --json c.json",
        "{\"file\":\"part.yaml\",\"code\":\"invalid_contract\"",
        "\"line\":2,\"column\":1}");
  }

  @Test
  void noMessageHoldsDataOrAnEscapeSequence() throws IOException {
    terminal.json(
        "c.json",
        "{'required':['\\u001b[2J\\u009b\\u202e'],'additionalProperties':{'type':'number'}}");
    terminal.json("d.ndjson", "{'secret':'secret'}\nsecret\n");
    for (String command :
        List.of(
            "validate c.json d.ndjson",
            "validate --json c.json d.ndjson",
            "cases c.json",
            "lint \u001b[2J",
            "\u001b[2J")) {
      String printed = terminal.run(command).all();
      assertTrue(printed.contains("\\u001b[2J"), printed);
      assertFalse(Pattern.compile("secret|[\\x1b\\x9b\\x{202e}]").matcher(printed).find(), printed);
    }
  }

  @Test
  void takesTheSettingsOfTheServer() throws IOException {
    terminal.environment.put("TENON_LIMIT_BYTES", "10");
    terminal.expect(2, "cases number.json", "larger than the limit of 10 bytes");
    terminal.environment.put("TENON_LIMIT_BYTES", "1k");
    terminal.expect(2, "cases number.json", "TENON_LIMIT_BYTES must be a whole number");
    terminal.environment.remove("TENON_LIMIT_BYTES");
    terminal.write("no-data/plugins/broken.jar", "text");
    terminal.expect(2, "profiles", "broken.jar cannot be read as a jar");
    terminal.environment.put("TENON_PLUGINS", "elsewhere");
    terminal.expect(2, "profiles", "elsewhere cannot be read");
  }
}
