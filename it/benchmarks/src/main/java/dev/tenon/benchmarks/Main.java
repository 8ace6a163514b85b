package dev.tenon.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.tenon.benchmarks.Sample.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The command behind {@code it/benchmarks/run}. */
public final class Main {
  private static final List<Row> QUICK =
      List.of(
          new LibraryRow(
              "tools",
              "Bytes to verdict, valid tool calls",
              Source.VALID_TOOL_CALLS,
              Contender.NETWORKNT,
              3.4,
              0,
              List.of(Contender.TENON, Contender.VERTX, Contender.TOKEN_SKIP)),
          new LibraryRow(
              "documents",
              "Bytes to verdict, configuration files",
              Source.CONFIGURATION_FILES,
              Contender.NETWORKNT,
              3,
              1,
              List.of(Contender.TENON)),
          new LibraryRow(
              "general",
              "Bytes to verdict, the general set",
              Source.VALID_GENERAL,
              Contender.NETWORKNT,
              3,
              1,
              List.of(Contender.TENON)),
          new LibraryRow(
              "invalid",
              "Invalid instances, with the full error list",
              Source.INVALID,
              Contender.NETWORKNT_ERRORS,
              3,
              0,
              List.of(Contender.TENON)),
          new LibraryRow(
              "decode",
              "Decoding an OpenAI answer, validating and writing it",
              Source.VALID_TOOL_CALLS,
              Contender.NETWORKNT,
              1.0 / 3,
              0,
              List.of(Contender.TENON_DECODING)));

  private static final Row LOWERING =
      new LibraryRow(
          "lower",
          "Lowering an admitted contract for OpenAI",
          Source.VALID,
          Contender.SCHEMA_COPY,
          0.1,
          0,
          List.of(Contender.TENON_LOWERING));

  private static final Row COMPILE =
      new LibraryRow(
          "compile",
          "A contract that was never seen, from its bytes to those of OpenAI's envelopes",
          Source.VALID,
          Contender.SCHEMA_COPY,
          1.0 / 12,
          0,
          List.of(Contender.TENON_COLD_COMPILE));

  private static final Row INDENTED =
      new LibraryRow(
          "indented",
          "Bytes to verdict, indented tool calls",
          Source.INDENTED_TOOL_CALLS,
          Contender.NETWORKNT,
          4.5,
          0,
          List.of(Contender.TENON));

  private static final List<Row> ALL =
      Stream.of(
              QUICK,
              List.of(
                  INDENTED,
                  LOWERING,
                  new GatewayRow(),
                  COMPILE,
                  new RateRow(),
                  new LoadRow(Duration.ofMinutes(5)),
                  new FaultsRow(Duration.ofMinutes(5), 64),
                  new MigrationRow("migrate-rest", "NDJSON migration by REST", RestMigration::new),
                  new MigrationRow(
                      "migrate-cli", "NDJSON migration by command line", CommandMigration::new),
                  new StartRow()),
              GrowthRows.all())
          .flatMap(List::stream)
          .toList();

  private Main() {}

  public static void main(String[] arguments) throws IOException {
    Path data = Path.of(System.getProperty("tenon.root", "."), "..", "shared", "data");
    List<Row> rows = ALL;
    boolean check = false;
    for (Iterator<String> rest = List.of(arguments).iterator(); rest.hasNext(); ) {
      switch (rest.next()) {
        case "--data" -> data = Path.of(value(rest));
        case "--check" -> check = true;
        case "--quick" -> rows = rows.stream().filter(QUICK::contains).toList();
        case "--only" -> {
          List<String> names = List.of(value(rest).split(",", -1));
          rows = rows.stream().filter(row -> names.contains(row.name())).toList();
        }
        default -> misuse();
      }
    }
    if (rows.isEmpty() || !Files.exists(data.resolve("corpus.jsonl.gz"))) {
      misuse();
    }
    Timings timings = new Timings(data);
    List<String> missed = new ArrayList<>();
    for (Row row : rows) {
      if (!row.run(timings)) {
        missed.add(row.name());
      }
    }
    System.out.printf(
        "%n%s%n",
        missed.isEmpty() ? "Every target holds." : "Missed: " + String.join(", ", missed));
    System.exit(check && !missed.isEmpty() ? 1 : 0);
  }

  private static String value(Iterator<String> rest) {
    if (!rest.hasNext()) {
      misuse();
    }
    return rest.next();
  }

  private static void misuse() {
    System.err.println(
        "usage: it/benchmarks/run [--data DIR] [--quick] [--check] [--only ROW,...]");
    System.err.println(
        "DIR must hold corpus.jsonl.gz and documents.jsonl.gz. The rows are "
            + ALL.stream().map(Row::name).collect(joining(", "))
            + ".");
    System.exit(2);
  }
}
