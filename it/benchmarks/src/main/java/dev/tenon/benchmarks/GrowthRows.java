package dev.tenon.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.JsonWriter;
import jakarta.json.JsonValue;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The rows on how cost grows with the input. Each runs in a JVM of its own. */
final class GrowthRows {
  private static final int LARGEST = 10;
  private static final String KAFKA =
      Backlog.ROOT.resolve("app/kafka-connect/target/tenon-kafka-connect.jar").toString();

  /** What a row's JVM is started with. */
  private interface Arguments {
    List<String> of(Timings timings) throws IOException;
  }

  private record Forked(String name, String title, List<String> jars, Arguments arguments)
      implements Row {
    @Override
    public boolean run(Timings timings) throws IOException {
      System.out.printf("%n%s%n", title);
      String classPath =
          Stream.concat(jars.stream(), Stream.of(System.getProperty("java.class.path")))
              .collect(joining(File.pathSeparator));
      List<String> command = new ArrayList<>(List.of(Server.tool("java"), "-cp", classPath));
      List<String> own = arguments.of(timings);
      command.addAll(own);
      System.out.printf(
          "  JVM flags: %s%n",
          own.stream().filter(each -> each.startsWith("-X")).collect(joining(" ")));
      return new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() == 0;
    }
  }

  private GrowthRows() {}

  static List<Row> all() {
    return List.of(
        new Forked(
            "growth",
            "What ten times the input costs, in each operation's worst family",
            List.of(),
            timings -> measuring(Growth.class.getName())),
        new Forked(
            "features",
            "What ten times the input costs each feature and interface, in its worst family",
            List.of(Duel.COMMAND_LINE, KAFKA),
            timings -> measuring(Features.class.getName(), timings.data().toString())),
        new Forked(
            "heap", "The largest corpus schemas on a 256 MB heap", List.of(), GrowthRows::heap));
  }

  private static List<String> measuring(String... main) {
    return Stream.concat(
            Stream.of(
                "-Xms1g",
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:-DontCompileHugeMethods",
                "-Dslf4j.internal.verbosity=ERROR",
                "-Dtenon.root=" + Backlog.ROOT),
            Stream.of(main))
        .toList();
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
