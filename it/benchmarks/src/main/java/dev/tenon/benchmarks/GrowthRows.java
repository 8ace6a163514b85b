package dev.tenon.benchmarks;

import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.JsonWriter;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The rows on how cost grows with the input. Each runs in a JVM of its own. */
final class GrowthRows {
  private static final int LARGEST = 10;

  /** What a row's JVM is started with. */
  private interface Arguments {
    List<String> of(Timings timings) throws IOException;
  }

  private record Forked(String name, String title, Arguments arguments) implements Row {
    @Override
    public boolean run(Timings timings) throws IOException {
      System.out.printf("%n%s%n", title);
      List<String> command =
          new ArrayList<>(
              List.of(Server.tool("java"), "-cp", System.getProperty("java.class.path")));
      command.addAll(arguments.of(timings));
      return new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() == 0;
    }
  }

  private GrowthRows() {}

  static List<Row> all() {
    return List.of(
        new Forked(
            "growth",
            "What ten times the input costs, in each operation's worst family",
            timings ->
                List.of(
                    "-Xms1g",
                    "-Xmx1g",
                    "-XX:+UseSerialGC",
                    "-XX:-DontCompileHugeMethods",
                    Growth.class.getName())),
        new Forked("heap", "The largest corpus schemas on a 256 MB heap", GrowthRows::heap));
  }

  private static List<String> heap(Timings timings) throws IOException {
    JsonValue hints = Growth.json(Growth.HINTS);
    List<String> command = new ArrayList<>(List.of("-Xmx256m", Heap.class.getName()));
    for (byte[] contract :
        Sample.entries(timings.data().resolve("corpus.jsonl.gz"))
            .map(entry -> EditedCopies.with(entry.getJsonObject("contract"), "annotations", hints))
            .map(JsonWriter::bytes)
            .sorted(Comparator.comparingInt(text -> -text.length))
            .limit(LARGEST)
            .toList()) {
      Path file = Files.write(Files.createTempFile("tenon-contract", ".json"), contract);
      file.toFile().deleteOnExit();
      command.add(file.toString());
    }
    return command;
  }
}
