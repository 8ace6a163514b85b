package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, copied elsewhere and run as a user runs it. */
class JarIT {
  @Test
  void hasEveryBuiltInPlugin(@TempDir Path folder) throws Exception {
    Files.copy(Path.of("target/tenon.jar"), folder.resolve("tenon.jar"));
    TestTerminal terminal = new TestTerminal(folder);
    terminal.json(
        "c.json",
        "{'name':'c','schema':{'type':'object','properties':{'a':{'type':'integer'}}},"
            + "'rules':[{'id':'big','type':'cel','expression':'self.a > 5','message':'must be big'}]}");
    terminal.json("d.json", "{'a':1}");
    terminal.expect(1, "validate c.json d.json", "must be big [big]");
    for (String command : List.of("profiles --json", "lint c.json", "validate c.json d.json")) {
      List<String> line =
          new ArrayList<>(
              List.of(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-jar",
                  "tenon.jar"));
      line.addAll(List.of(command.split(" ")));
      ProcessBuilder builder =
          new ProcessBuilder(line).directory(folder.toFile()).redirectErrorStream(true);
      builder.environment().putAll(terminal.environment);
      builder.environment().remove("JAVA_TOOL_OPTIONS");
      Process process = builder.start();
      TestTerminal.Run expected = terminal.run(command);
      assertEquals(expected.all(), new String(process.getInputStream().readAllBytes(), UTF_8));
      assertEquals(expected.status(), process.waitFor());
    }
  }
}
