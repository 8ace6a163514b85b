package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Severity;
import dev.tenon.cli.check.Finding;
import dev.tenon.cli.check.ReportFormat;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.FilePosition;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  private static final String TEXT = "{'type': 'string'}";
  private static final String NUMBER = "{'type': 'integer'}";
  private static final String EITHER = "{'type': ['string', 'integer']}";

  private TestTerminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) {
    terminal = new TestTerminal(folder);
  }

  /** The member's schema is on line 4. */
  private void version(String file, int number, String member, String more) throws IOException {
    terminal.json(
        file,
        "{'name': 't',\n'version': %d,%s\n'schema': {'type': 'object', 'additionalProperties': false, 'properties': {\n'a': %s}}}"
            .formatted(number, more, member));
  }

  private void git(String command) throws IOException {
    Process git =
        new ProcessBuilder(
                ("git -c user.name=t -c user.email=t@example.org " + command).split(" ", -1))
            .directory(terminal.folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, git.onExit().join().exitValue(), output);
  }

  @Test
  void judgesWholeChainsOfNewContracts() throws IOException {
    version("c/1.json", 1, TEXT, "");
    version("c/2.json", 2, EITHER, "");
    version("c/3.json", 3, EITHER, "");
    terminal.expect(0, "check c", "t@1: created", "t@3: created");
    terminal.expect(0, "check c --json", "{\"registrations\":[{\"name\":\"t\",\"version\":1,");
    version("c/2.json", 2, NUMBER, "");
    terminal.expect(1, "check c", "c/2.json:4:", "[breaking_change]", "[not_judged]");
    Files.delete(terminal.folder.resolve("c/2.json"));
    terminal.expect(1, "check c", "c/3.json:", "versions are consecutive");
  }

  @Test
  void findsEditedAndDeletedVersions() throws IOException {
    version("old/1.json", 1, TEXT, "");
    version("old/2.json", 2, EITHER, "");
    version("c/1.json", 1, "{'type': 'string', 'description': 'Reworded.'}", "");
    terminal.expect(
        1, "check c --base old", "t@1: revised", "old/2.json:2:1: error: t@2", "[deleted_version]");
    version("c/2.json", 2, "{'type': ['string', 'integer', 'null']}", "");
    terminal.expect(
        1, "check c --base old", "c/2.json:4:", "register this as version 3 [version_conflict]");
    Files.createDirectory(terminal.folder.resolve("empty"));
    terminal.expect(1, "check empty --base old", "old/1.json:2:1: error");
    terminal.expect(0, "check c --base empty", "t@2: created");
  }

  @Test
  void aToolWithoutANumberDoesNotStandForADeletedFile() throws IOException {
    version("old/1.json", 1, TEXT, "");
    terminal.write(
        "tools.json", "[" + terminal.read("old/1.json").replace("\"version\": 1,", "") + "]");
    Files.createDirectory(terminal.folder.resolve("empty"));
    terminal.expect(0, "check old tools.json --base old", "t@1: unchanged");
    terminal.expect(0, "check tools.json --base tools.json", "t@1: unchanged");
    terminal.expect(1, "check empty tools.json --base old", "[deleted_version]");
  }

  @Test
  void theBaseDoesNotFaceTheGateAgain() throws IOException {
    version("c/1.json", 1, TEXT, "");
    version("c/2.json", 2, NUMBER, "");
    terminal.expect(0, "check c --base c", "t@2: unchanged");
  }

  @Test
  void readsAGitRefWithItsReferencesAndLeavesTheWorkingTree() throws IOException {
    git("init -q");
    git("commit -q --allow-empty -m empty");
    terminal.json("shared/a.json", TEXT);
    version("c/1.json", 1, "{'$ref': '../shared/a.json'}", "");
    version("c/two 2.json", 2, EITHER, "");
    git("add .");
    git("commit -q -m first");
    terminal.expect(0, "check c --base HEAD", "t@1: unchanged", "t@2: unchanged");
    terminal.expect(0, "check c --base HEAD~1", "t@1: created");
    terminal.json("shared/a.json", NUMBER);
    Files.delete(terminal.folder.resolve("c/two 2.json"));
    byte[] index = Files.readAllBytes(terminal.folder.resolve(".git/index"));
    terminal.expect(1, "check c --base HEAD", "[version_conflict]", "c/two 2.json:2:1: error: t@2");
    assertEquals(NUMBER.replace('\'', '"'), terminal.read("shared/a.json"));
    assertArrayEquals(index, Files.readAllBytes(terminal.folder.resolve(".git/index")));
    for (String ref : List.of("nowhere", "--all", "HEAD;true", "$(true)", "HEAD:c")) {
      terminal.expect(2, "check c --base=" + ref, "neither a folder nor a commit");
    }
    git("branch shared");
    terminal.expect(2, "check c --base shared", "both a folder and a git ref");
  }

  @Test
  void lintErrorsAndUnreadableFilesFail() throws IOException {
    version("c/1.json", 1, "{'type': 'integer', 'minimum': 2, 'maximum': 1}", "");
    terminal.expect(1, "check c", "t@1: created", "c/1.json:4:", ": error: ");
    terminal.write("c/1.json", "{\n\n]");
    terminal.expect(1, "check c", "c/1.json:3:", "[invalid_json]");
    terminal.expect(2, "check nowhere", "no such file");
  }

  @Test
  void aContractWaitsForTheIdThatItRefersTo() throws IOException {
    version("c/a.json", 1, "{'$ref': 'urn:example:z'}", "");
    terminal.expect(1, "check c", "[unresolved_reference]", "1 error,");
    terminal.json(
        "c/z.json", "{'name': 'z', 'schema': {'$id': 'urn:example:z', 'type': 'object'}}");
    terminal.expect(0, "check c", "z@1: created\nt@1: created");
  }

  @Test
  void textStaysTextInAnnotationsAndSarif() {
    Finding finding =
        new Finding(
            Severity.INFO, "r", "5%0A {0}\r\n::error::x", new FilePosition("a,b: c.json", 3, 2));
    assertEquals(
        "::notice file=a%2Cb%3A c.json,line=3,col=2,title=r::5%250A {0}%0D%0A::error::x\n",
        printed(ReportFormat.GITHUB, finding));
    String sarif = printed(ReportFormat.SARIF, finding);
    for (String part : List.of("\"a%2Cb%3A%20c.json\"", "\"startLine\": 3", "\"note\"", "{{0}}")) {
      assertTrue(sarif.contains(part), sarif);
    }
  }

  private static String printed(ReportFormat format, Finding finding) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Printer printer = new Printer(out, out, false, () -> 0);
    format.print(List.of(finding), printer);
    printer.flush();
    return out.toString(UTF_8);
  }

  @Test
  void aFetchedVersionIsAFileAndKeepsItsPlaceInTheHistory() throws IOException {
    version("c/1.json", 1, TEXT, "'withdrawn': false, 'registration': {'revision': 1},");
    version("c/2.json", 2, EITHER, "'withdrawn': true, 'registration': {'follows': 1},");
    version("c/3.json", 3, TEXT, "'withdrawn': false, 'registration': {'follows': 1},");
    terminal.expect(0, "check c", "t@3: created");
    terminal.expect(0, "check c --base c", "t@3: unchanged");
    terminal.json("a.json", "{'a': 'x'}");
    terminal.expect(0, "validate c/1.json a.json");
    terminal.expect(0, "compile -p mcp c/3.json");
    terminal.expect(0, "migrate --contracts c --to t@3 --from 1 a.json");
    terminal.expect(1, "migrate --contracts c --to t@2 --from 1 a.json", "unknown_version");
  }

  @Test
  void aReviewRefusesTwoNames() throws IOException {
    version("1.json", 1, TEXT, "");
    terminal.write("2.json", terminal.read("1.json").replace("\"t\"", "\"u\"").replace('1', '2'));
    terminal.expect(2, "diff --review 1.json 2.json", "\"u\" cannot follow \"t\"");
    terminal.expect(0, "diff 1.json 2.json");
  }

  @Test
  void aDryRunSendsAVersionBehindTheUnstoredOnes() throws IOException {
    version("c/1.json", 1, TEXT, "");
    version("c/2.json", 2, EITHER, "");
    try (StubRegistry registry = new StubRegistry()) {
      terminal.expect(0, "push --dry-run c --registry " + registry.address());
      StubRegistry.Request second = registry.requests.get(1);
      assertEquals("POST /api/v1/contracts?dryRun=true", second.line());
      assertTrue(second.body().matches(".*\"version\":1.*\"version\":2.*"), second.body());
    }
  }
}
