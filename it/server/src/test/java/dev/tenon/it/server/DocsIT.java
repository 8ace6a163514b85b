package dev.tenon.it.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Types the documentation's shell commands, page by page, at a new server. */
class DocsIT {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  /** In an order in which each finds what the ones before it have registered. */
  private static final List<String> PAGES =
      List.of(
          "README.md",
          "docs/evolving-a-contract.md",
          "docs/registry.md",
          "docs/rest-api.md",
          "docs/migration.md",
          "docs/lint.md");

  /** A shell block and, if it comes before any other block or heading, the answer that is shown. */
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "```sh\n(?!mvn|java)(.*?)```\n(?:[^`#]*+(?:`[^`\n]+`[^`#]*+)*+```json\n(.*?)```)?",
          Pattern.DOTALL);

  private static final String NEXT = "--next--";

  @TempDir static Path home;
  private static Node node;

  @BeforeAll
  static void start() throws Exception {
    assumeTrue(
        Stream.of("/bin/bash", "/usr/bin/curl").map(Path::of).allMatch(Files::exists),
        "these tests need bash and curl");
    Files.createSymbolicLink(home.resolve("examples"), ROOT.resolve("examples"));
    node = new Node(home, Map.of());
    node.started();
  }

  @AfterAll
  static void stop() {
    if (node != null) {
      node.close();
    }
  }

  @TestFactory
  Stream<DynamicTest> everyCommandGivesTheAnswerThatIsShown() {
    return PAGES.stream()
        .map(page -> dynamicTest(page, () -> follow(Files.readString(ROOT.resolve(page)))));
  }

  private static void follow(String page) throws Exception {
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
    assertFalse(examples.isEmpty());
    String script =
        examples.stream()
            .map(example -> example.group(1))
            .collect(joining("printf '\\n" + NEXT + "'\n", "set -e\n", ""))
            .replace("localhost:9080", node.to("").build().uri().getAuthority());
    Process shell =
        new ProcessBuilder("/bin/bash", "-c", script)
            .directory(home.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String printed = new String(shell.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, shell.waitFor(), printed);
    String[] outputs = printed.split(NEXT, -1);
    for (int index = 0; index < examples.size(); index++) {
      String output = outputs[index];
      String shown = examples.get(index).group(2);
      if (shown == null) {
        assertFalse(output.matches("(?s).*(\"status\":(\\d|\"rejected)|cut off).*"), output);
        continue;
      }
      for (JsonValue expected : values(shown)) {
        assertTrue(
            values(output).stream().anyMatch(actual -> shortensTo(actual, expected)),
            () -> expected + " is not in " + output);
      }
    }
  }

  /** The objects in a text in which each starts a line. */
  private static List<JsonValue> values(String text) {
    return Stream.of(text.split("(?m)^(?=\\{)", -1))
        .filter(each -> each.startsWith("{"))
        .map(Server::json)
        .toList();
  }

  private static boolean shortensTo(JsonValue actual, JsonValue shown) {
    if (actual instanceof JsonObject has && shown instanceof JsonObject wants) {
      return wants.keySet().stream().allMatch(key -> shortensTo(has.get(key), wants.get(key)));
    }
    if (actual instanceof JsonArray has && shown instanceof JsonArray wants) {
      return wants.stream().allMatch(item -> has.stream().anyMatch(each -> shortensTo(each, item)));
    }
    return shown.equals(actual);
  }
}
