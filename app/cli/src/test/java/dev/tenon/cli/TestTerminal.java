package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.cli.write.Printer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.output.TeeOutputStream;

/** Runs commands in a folder of their own, and keeps what they print. */
final class TestTerminal {
  /** A finished command. {@code all} has both streams, in the order that a person sees them. */
  record Run(int status, String out, String err, String all) {}

  final Path folder;
  final Map<String, String> environment = new HashMap<>();
  byte[] input = {};

  TestTerminal(Path folder) {
    this.folder = folder;
    environment.put("TENON_DATA", "no-data");
  }

  /** Adds the samples, and the settings contracts of the examples. */
  TestTerminal withSamples() throws IOException {
    PathUtils.copyDirectory(Path.of("samples"), folder);
    for (String name : List.of("settings-1.json", "settings-2.json")) {
      Files.copy(Path.of("../../examples/contracts", name), folder.resolve("contracts/" + name));
    }
    return this;
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Writes JSON that is given with single quotes. */
  Path json(String name, String text) throws IOException {
    return write(name, text.replace('\'', '"'));
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  Run run(String command) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Printer printer =
        new Printer(new TeeOutputStream(out, all), new TeeOutputStream(err, all), false, () -> 0);
    String[] arguments = command.isEmpty() ? new String[0] : command.split(" +");
    int status =
        Main.run(
            new ProcessEnvironment(folder, environment, new ByteArrayInputStream(input), printer),
            arguments);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8), all.toString(UTF_8));
  }

  /** Runs a command that must end with this status, and print each of these texts. */
  Run expect(int status, String command, String... texts) {
    Run run = run(command);
    assertEquals(status, run.status, command + "\n" + run.all);
    for (String text : texts) {
      assertTrue(run.all.contains(text), "no \"" + text + "\" in:\n" + run.all);
    }
    return run;
  }
}
