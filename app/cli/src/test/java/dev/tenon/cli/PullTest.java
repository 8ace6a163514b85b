package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.registration.Entry;
import dev.tenon.registration.Index;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read a registry's export. */
class PullTest {
  private TestTerminal terminal;
  private StubRegistry registry;
  private String option;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new TestTerminal(folder);
    registry = new StubRegistry();
    registry.status = 200;
    registry.export =
        export(
            Entry.first("t", 1, 0, null, "me"),
            Entry.first("t", 2, 1, null, "me"),
            Entry.first("u", 1, 0, null, "me"));
    option = " --registry " + registry.address();
  }

  @AfterEach
  void close() {
    registry.close();
  }

  private static String contract(String name, int version, String type) {
    return "{'name': '%s', 'version': %d, 'schema': {'type': 'object', 'properties': {'a': {'type': '%s'}}}}"
        .formatted(name, version, type)
        .replace('\'', '"');
  }

  private static byte[] export(Entry... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    StringBuilder index = new StringBuilder(Index.heading(entries.length, 0).build() + "\n");
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Entry entry : entries) {
        String file = entry.reference() + ".json";
        zip.putNextEntry(new ZipEntry(file));
        zip.write(contract(entry.name(), entry.version(), "string").getBytes(UTF_8));
        index
            .append(new Index.Attachment(file, "unread").addTo(Index.line(entry)).build())
            .append('\n');
      }
      zip.putNextEntry(new ZipEntry(Index.FILE));
      zip.write(index.toString().getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Test
  void aPulledFolderPassesUntilAVersionIsEdited() throws IOException {
    terminal.expect(0, "pull c" + option, "t@2: c/t/2.json", "u@1: c/u/1.json");
    terminal.expect(0, "check c" + option, "t@1: unchanged", "t@2: unchanged", "u@1: unchanged");
    terminal.write("c/t/2.json", contract("t", 2, "integer"));
    terminal.expect(1, "check c" + option, "c/t/2.json:1:", "[version_conflict]");
  }

  @Test
  void aMissingVersionIsAnErrorAndAMissingContractIsNot() throws IOException {
    terminal.expect(0, "pull c" + option);
    Files.delete(terminal.folder.resolve("c/u/1.json"));
    terminal.expect(0, "check c" + option, "[not_in_folder]");
    Files.delete(terminal.folder.resolve("c/t/2.json"));
    terminal.expect(1, "check c" + option, "[deleted_version]");
  }

  @Test
  void refusesAnExportThatBrokeOff() {
    registry.export = Arrays.copyOf(registry.export, 100);
    terminal.expect(2, "pull c" + option, "incomplete");
  }
}
