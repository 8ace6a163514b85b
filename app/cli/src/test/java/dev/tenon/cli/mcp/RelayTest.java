package dev.tenon.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.Tenon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Plays transcripts. A side sends the lines with {@code >} and must get those with {@code <}, where
 * {@code =} is the last line sent and {@code ...} is any text. OWN and ALIAS stand for the id and
 * the name that the wrapper chose.
 */
class RelayTest {
  private static final Tenon TENON = Tenon.builder().build();

  @TestFactory
  List<DynamicTest> transcripts() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/mcp"))) {
      return files.sorted().map(file -> dynamicTest(file.toString(), () -> play(file))).toList();
    }
  }

  private static void play(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    String profile = lines.get(0).startsWith("profile ") ? lines.get(0).substring(8) : null;
    Deque<String> got = new ArrayDeque<>();
    Consumer<String> notes = text -> got.add("note< " + text);
    Relay relay =
        new Relay(
            new ListedTools(TENON, profile, notes),
            message -> got.add("client< " + new String(message.bytes(), UTF_8)),
            message -> got.add("server< " + new String(message.bytes(), UTF_8)),
            notes);
    Map<String, String> chosen = new HashMap<>();
    String sent = "";
    for (String line : lines) {
      if (line.matches("\\w+> .*")) {
        assertEquals(List.of(), List.copyOf(got), file + " before " + line);
        sent = line.substring(8);
        for (var each : chosen.entrySet()) {
          sent = sent.replace(each.getKey(), each.getValue());
        }
        Consumer<RpcMessage> side =
            line.startsWith("client") ? relay::fromClient : relay::fromServer;
        side.accept(RpcMessage.read(sent.getBytes(UTF_8)));
      } else if (line.matches("\\w+< .*")) {
        String actual = String.valueOf(got.poll());
        Matcher match = pattern(line.replace("< =", "< " + sent)).matcher(actual);
        assertTrue(match.matches(), file + "\nwanted " + line + "\n   got " + actual);
        assertFalse(actual.contains("secret"), actual);
        if (match.groupCount() > 0) {
          chosen.put(line.contains("OWN") ? "OWN" : "ALIAS", match.group(1));
        }
      }
    }
    assertEquals(List.of(), List.copyOf(got), file.toString());
  }

  private static Pattern pattern(String line) {
    return Pattern.compile(
        Stream.of(line.split("\\.\\.\\.", -1))
            .map(Pattern::quote)
            .collect(joining(".*"))
            .replaceAll("OWN|ALIAS", Matcher.quoteReplacement("\\E([\\w.-]+)\\Q")));
  }
}
