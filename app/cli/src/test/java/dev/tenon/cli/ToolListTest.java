package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolListTest {
  private static final String COUNT =
      "{'name':'../count','parameters':{'type':'object','properties':{'n':{'type':'integer'}}}}";
  private TestTerminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new TestTerminal(folder);
    terminal.json(
        "old.json",
        "{'tools':[{'googleSearch':{}},{'functionDeclarations':[\n"
            + COUNT
            + ",{'name':'ping'}]}]}");
    terminal.json("one.json", "[" + COUNT + "]");
    terminal.json("bad.json", "{'n':'x'}");
  }

  @Test
  void aToolIsChosenByItsNameOrAlias() throws IOException {
    terminal.expect(2, "validate old.json bad.json", "--tool; there are ../count, ping");
    terminal.expect(2, "validate -t pong old.json bad.json", "no tool has this name");
    terminal.expect(1, "validate -t ../count old.json bad.json", "(old.json:2:");
    terminal.expect(1, "validate one.json bad.json", "/n: ");
    String alias =
        Tenon.builder()
            .build()
            .admitTools(JsonValues.utf8(terminal.read("old.json")))
            .compile("openai-strict")
            .getAliases()
            .get("../count");
    terminal.input = "{}".getBytes(UTF_8);
    terminal.expect(0, "encode -p openai-strict -t " + alias + " old.json", "\"n\": null");
  }

  @Test
  void otherCommandsWorkOnEveryTool() throws IOException {
    terminal.input = terminal.read("old.json").getBytes(UTF_8);
    terminal.expect(1, "lint --fail-on info -", "<stdin>:2:", "2 tools");
    terminal.expect(0, "cases --json -", "{\"tool\":\"../count\",", "{\"tool\":\"ping\",");
    terminal.expect(0, "compile -p mcp - --out-dir out");
    assertTrue(terminal.read("out/_._count.mcp.json").contains("integer"));
    terminal.expect(
        1, "compile -p mcp one.json --out-dir out --check", "ping.mcp.json: no contract");
  }

  @Test
  void diffNamesWhatWasAddedRemovedAndBroken() throws IOException {
    terminal.expect(0, "diff old.json old.json", "0 added, 0 removed, 0 broken");
    terminal.expect(0, "diff one.json old.json", "added: ping");
    terminal.expect(1, "diff --require forward one.json old.json");
    terminal.expect(1, "diff old.json one.json", "removed: ping");
    terminal.expect(0, "diff -t ../count old.json one.json", "backward: compatible");
    terminal.json("wide.json", "[" + COUNT.replace("integer", "number") + "]");
    terminal.expect(0, "diff one.json wide.json", "changed: ../count");
    terminal.expect(1, "diff wide.json one.json", "broken: ../count", "witness");
    terminal.expect(
        1,
        "diff --json wide.json old.json",
        "{'added':['ping'],'removed':[],'broken':['../count'],'changed':{'../count':{'backward':{'verdict':'breaking'"
            .replace('\'', '"'));
    terminal.json("twice.json", "[" + COUNT + "," + COUNT + "]");
    terminal.expect(2, "diff one.json twice.json", "two tools named");
  }

  @Test
  void onePageIsNotComparedAsAWholeList() throws IOException {
    terminal.json("page.json", "{'result':{'tools':[" + COUNT + "],\n'nextCursor':'c'}}");
    terminal.expect(2, "diff old.json page.json", "page.json:2:1: this is one page");
    terminal.expect(2, "diff page.json old.json", "one page");
    terminal.expect(0, "diff -t ../count old.json page.json", "backward: compatible");
    terminal.json("last.json", "{'tools':[" + COUNT + "],'nextCursor':null}");
    terminal.expect(0, "diff one.json last.json");
  }

  @Test
  void migrateFindsTheVersionsInAList() throws IOException {
    terminal.write(
        "versions.json",
        "["
            + Files.readString(Path.of("../../examples/contracts/settings-1.json"))
            + ","
            + Files.readString(Path.of("../../examples/contracts/settings-2.json"))
            + "]");
    terminal.expect(
        1,
        "migrate -c versions.json -c old.json --to settings "
            + Path.of("samples/data/settings.ndjson").toAbsolutePath(),
        "\"timeout_seconds\"",
        "2 migrated, 1 rejected");
  }

  @Test
  void pushLetsTheRegistryNumberListedTools() throws IOException {
    try (StubRegistry registry = new StubRegistry()) {
      String push = "push old.json --registry " + registry.address();
      registry.status = 200;
      registry.body = "{\"results\":[{\"version\":3,\"outcome\":\"created\"}]}";
      terminal.expect(0, push, "ping@3: created");
      assertEquals("POST /api/v1/contracts", registry.requests.get(0).line());
      registry.body = "{\"results\":[{\"status\":409,\"code\":\"version_conflict\"}]}";
      terminal.expect(1, push, "ping is refused");
    }
  }

  @Test
  void membersBesideABareSchemaAreUsedButNotInWhatWasStored() throws IOException {
    terminal.json(
        "bare.json",
        "{'name':'look','annotations':{'readOnlyHint':true},'version':'1.0.0','formats':'annotate',"
            + "'type':'object','properties':{'n':{'type':'string','format':'date'}}}");
    terminal.expect(0, "validate bare.json bad.json");
    terminal.expect(
        0, "compile -p mcp bare.json", "\n  \"name\": \"look\"", "\n    \"readOnlyHint\": true");
    Tenon tenon = Tenon.builder().onlyPlugins().build();
    var bare = tenon.document(tenon.parse(JsonValues.utf8(terminal.read("bare.json"))));
    assertFalse(bare.contract().assertFormats());
    assertTrue(tenon.admit(bare.as("stored", 1, null)).contract().assertFormats());
  }
}
