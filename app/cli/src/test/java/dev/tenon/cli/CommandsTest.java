package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.cli.write.Printer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
  private TestTerminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new TestTerminal(folder).withSamples();
  }

  @Test
  void misuseIsStatusTwo() {
    terminal.expect(2, "", "Usage: tenon");
    terminal.expect(2, "validat", "Did you mean validate?");
    terminal.expect(2, "compile contracts", "--profile");
    terminal.expect(2, "compile -p none contracts", "there is no such profile");
    terminal.expect(
        2,
        "validate -p none contracts/send_parcel.yaml data/settings.ndjson",
        "there is no such profile");
    terminal.expect(2, "validate - -", "<stdin>");
    terminal.expect(0, "migrate --help", "--in-place");
  }

  @Test
  void checkNoticesMissingChangedAndOrphanedOutput() throws IOException {
    String compile = "compile -p mcp contracts --out-dir out";
    terminal.expect(1, compile + " --check", "send_parcel.mcp.json: missing");
    assertFalse(Files.exists(terminal.folder.resolve("out")));
    terminal.expect(0, compile);
    terminal.write(
        "out/send_parcel.mcp.json",
        terminal.read("out/send_parcel.mcp.json").replace("\n", "\r\n"));
    terminal.expect(0, compile + " --check");
    terminal.write(
        "contracts/address.yaml",
        terminal.read("contracts/address.yaml").replace("Street", "Road"));
    Files.delete(terminal.folder.resolve("contracts/settings-1.json"));
    terminal.expect(
        1,
        compile + " --check",
        "send_parcel.mcp.json: out of date",
        "settings-1.mcp.json: no contract");
  }

  @Test
  void compileReplacesNoneOfItsSources() {
    terminal.expect(
        2, "compile -p mcp contracts/send_parcel.yaml -o contracts/address.yaml", "is an input");
  }

  @Test
  void aToolListIsOneRequestInWhichNamedToolsAreStrictFirst() throws IOException {
    String tools =
        IntStream.range(0, 21)
            .mapToObj(i -> "{\"name\":\"t" + i + "\",\"inputSchema\":{\"type\":\"object\"}}")
            .collect(Collectors.joining(",\n"));
    terminal.write("tools.json", "{\"tools\":[" + tools + "]}");
    String compile = "compile -p anthropic-strict tools.json";
    terminal.expect(0, compile, "tools.json:21:", "not strict");
    terminal.expect(0, compile + " --strict t20", "tools.json:20:");
    terminal.expect(2, compile + " --strict x", "not in the set");
    terminal.write("bad.json", "[{\"name\":\"a\",\n\"inputSchema\":{\"type\":7}}]");
    terminal.expect(2, "compile -p mcp bad.json", "bad.json:2:");
  }

  @Test
  void severalContractsAreTheToolsOfOneRequest() {
    String both = "compile -p mcp contracts/send_parcel.yaml contracts/settings-2.json";
    assertTrue(terminal.expect(0, both, "\"name\": \"settings\"").out().startsWith("[\n"));
    terminal.expect(0, both + " --json", "{\"results\":[{\"profile\":");
  }

  @Test
  void aStreamIsAnsweredLineByLine() {
    List<String> answers =
        terminal
            .expect(1, "validate --json contracts/settings-1.json data/settings.ndjson")
            .out()
            .lines()
            .toList();
    assertEquals("{\"line\":1,\"status\":\"accepted\"}", answers.get(0));
    assertTrue(
        answers
            .get(1)
            .startsWith("{\"line\":2,\"status\":\"rejected\",\"code\":\"schema_validation\""));
    assertEquals("{\"line\":3,\"status\":\"accepted\",\"last\":true}", answers.get(2));
  }

  @Test
  void diffFailsInTheDirectionThatIsRequired() throws IOException {
    terminal.json("old.json", "{'type':'integer','maximum':5}");
    terminal.json("new.json", "{'type':'integer',\n'maximum':9}");
    terminal.expect(0, "diff old.json new.json", "new.json:2:1: loosened");
    terminal.expect(1, "diff old.json new.json --require forward", "witness");
    terminal.expect(1, "diff new.json old.json --json", "{\"backward\":{\"verdict\":\"breaking\"");
  }

  @Test
  void progressIsShownOnlyOnATerminalAndIsWipedAfterwards() {
    for (boolean isTerminal : List.of(true, false)) {
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      AtomicLong clock = new AtomicLong();
      Printer printer = new Printer(OutputStream.nullOutputStream(), err, isTerminal, clock::get);
      printer.progress(1, "lines");
      clock.set(1_000_000_000);
      printer.progress(2, "lines");
      printer.note("done");
      assertEquals(isTerminal ? "2 lines\r       \rdone\n" : "done\n", err.toString(UTF_8));
    }
  }
}
