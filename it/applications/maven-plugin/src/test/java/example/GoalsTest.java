package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GoalsTest {
  @Test
  void filesAndTypesAreCompiledOntoTheClassPath() throws Exception {
    for (String name : new String[] {"search", "types/ticket"}) {
      String tool = Files.readString(Path.of("target/classes/tenon", name + ".openai-strict.json"));
      assertTrue(tool.contains("\"strict\": true"), tool);
    }
  }

  @Test
  void anEditedFileAndABreakingTypeFailTheBuild() throws Exception {
    Process maven =
        new ProcessBuilder(
                "mvn",
                "-B",
                "-q",
                "-o",
                "-Dmaven.repo.local=" + System.getProperty("localRepository"),
                "tenon:check",
                "-Dtenon.base=src/test/base",
                "-Dtenon.report=github")
            .redirectErrorStream(true)
            .start();
    String output = new String(maven.getInputStream().readAllBytes(), UTF_8);
    assertEquals(1, maven.waitFor(), output);
    assertTrue(output.contains("::error file=src/main/contracts/search.yaml,line=7,"), output);
    assertTrue(output.contains("title=breaking_change::this cannot follow ticket@1"), output);
  }
}
