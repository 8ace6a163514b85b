package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Limits;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.JsonWriter;
import jakarta.json.JsonValue;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;

/** The rows on how cost grows with the input. Each runs in a JVM of its own. */
final class GrowthRows {
  private static final int LARGEST = 10;

  private record Forked(String name, String title, Predicate<Timings> holds) implements Row {
    @Override
    public boolean run(Timings timings) {
      System.out.printf("%n%s%n", title);
      return holds.test(timings);
    }
  }

  private GrowthRows() {}

  static List<Row> all() {
    return List.of(
        new Forked(
            "growth",
            "What ten times the input costs, in each operation's worst family",
            timings ->
                java(
                    List.of(
                        "-Xms1g",
                        "-Xmx1g",
                        "-XX:+UseSerialGC",
                        "-XX:-DontCompileHugeMethods",
                        Growth.class.getName()))),
        new Forked("heap", "The largest corpus schemas on a 256 MB heap", GrowthRows::heap));
  }

  private static boolean heap(Timings timings) {
    JsonReader reader = new JsonReader(Limits.DEFAULTS);
    JsonValue hints = reader.read(Growth.HINTS.replace('\'', '"'));
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(
                new GZIPInputStream(
                    Files.newInputStream(timings.data().resolve("corpus.jsonl.gz"))),
                UTF_8))) {
      List<String> command = new ArrayList<>(List.of("-Xmx256m", Heap.class.getName()));
      for (byte[] contract :
          lines
              .lines()
              .map(line -> reader.read(line).asJsonObject().getJsonObject("contract"))
              .map(contract -> JsonWriter.bytes(EditedCopies.with(contract, "annotations", hints)))
              .sorted(Comparator.comparingInt(text -> -text.length))
              .limit(LARGEST)
              .toList()) {
        Path file = Files.write(Files.createTempFile("tenon-contract", ".json"), contract);
        file.toFile().deleteOnExit();
        command.add(file.toString());
      }
      return java(command);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean java(List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(arguments);
    try {
      return new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
