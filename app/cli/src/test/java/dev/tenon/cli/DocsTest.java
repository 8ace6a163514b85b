package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs every command of the manual, in order. In its output, {@code ...} stands for any text. */
class DocsTest {
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?m)^\\$ tenon (.*?)(?: < (\\S+))?(?: +# exit (\\d))?\n((?:(?!\\$ |```).*\n)*)");

  @Test
  void everyCommandDoesWhatTheManualShows(@TempDir Path folder) throws IOException {
    String manual = Files.readString(Path.of("../../docs/command-line.md"));
    var commands = COMMAND.matcher(manual).results().toList();
    assertFalse(commands.isEmpty());
    assertEquals(manual.lines().filter(line -> line.startsWith("$ ")).count(), commands.size());
    TestTerminal terminal = new TestTerminal(folder).withSamples();
    try (StubRegistry registry = new StubRegistry()) {
      for (var command : commands) {
        terminal.input =
            command.group(2) == null
                ? new byte[0]
                : terminal.read(command.group(2)).getBytes(UTF_8);
        String printed =
            terminal
                .expect(
                    Integer.parseInt(requireNonNullElse(command.group(3), "0")),
                    command.group(1).replace("http://localhost:9080", registry.address()))
                .all();
        String shown =
            Stream.of(command.group(4).split("\\.\\.\\.\n?", -1))
                .map(Pattern::quote)
                .collect(joining("(?s:.*)"));
        assertTrue(
            printed.replace(File.separatorChar, '/').matches(shown),
            command.group() + "printed:\n" + printed);
      }
    }
  }

  @Test
  void theLibraryPageShowsTheLinesOfTheExample() throws IOException {
    String example =
        Files.readString(
            Path.of("../../examples/embedding/src/main/java/com/example/embedding/Example.java"));
    String lines =
        Files.readString(Path.of("../../docs/library.md"))
            .split("```java\n", -1)[1]
            .split("```", -1)[0];
    assertTrue(example.contains(lines.indent(4)), lines);
  }
}
