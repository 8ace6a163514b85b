package dev.tenon.benchmarks;

import static dev.tenon.benchmarks.Growth.bytes;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.benchmarks.Operation.Elsewhere;
import dev.tenon.benchmarks.Operation.Setup;
import dev.tenon.benchmarks.Operation.Task;
import dev.tenon.cli.write.Printer;
import dev.tenon.kafka.ApplyContract;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.connect.sink.SinkRecord;

/** Measures the growth of each feature through its interfaces. Exits with 0 if the target holds. */
public final class Features {
  private static final Tenon TENON = TenonJobs.UNCACHED;
  private static final String VERSION = "{'name':'t','schema':{'type':'object'},'version':";

  /** Writes a command's files, and gives its arguments. */
  private interface Command {
    List<String> of(Family family, int size) throws IOException;
  }

  private final Path folder;
  private final Server server;
  private final Meter inServer;

  private Features(Path folder, Server server) throws IOException {
    this.folder = folder;
    this.server = server;
    this.inServer = Meter.of(server.pid());
  }

  /** Takes the folder of the data, and may take what {@link Operation#report} is to pick. */
  public static void main(String[] arguments) throws IOException {
    FeatureFamilies families = new FeatureFamilies(Path.of(arguments[0]));
    Path folder = Files.createTempDirectory("tenon-features");
    boolean holds;
    try (Server server = Server.start(Server.JAR, List.of(Meter.JVM_OPTION), Map.of())) {
      List<Operation> operations = new Features(folder, server).operations(families);
      holds = Operation.report(operations, arguments.length == 1 ? "" : arguments[1]);
      McpSession.printCallTimes(folder, families.smallCalls());
    } finally {
      Server.delete(folder);
    }
    System.exit(holds ? 0 : 1);
  }

  private List<Operation> operations(FeatureFamilies real) {
    List<Family> slips = FeatureFamilies.SLIPS;
    List<Family> steps = FeatureFamilies.COMPUTED;
    List<Family> tools = List.of(real.toolLists());
    return List.of(
        new Operation("repair, library", slips, Features::repair),
        new Operation("repair, REST", slips, this::repairByRest),
        new Operation("repair, command", slips, warm(this::repairCommand)),
        new Operation("repair, process", slips.subList(0, 1), cold(this::repairCommand)),
        new Operation("computed steps, library", steps, Features::migrate),
        new Operation("computed steps, REST", steps, this::migrateByRest),
        new Operation("computed steps, command", steps, warm(this::migrateCommand)),
        new Operation("computed steps, process", steps.subList(0, 1), cold(this::migrateCommand)),
        new Operation(
            "Kafka, migrate",
            Stream.concat(steps.stream(), Family.MIGRATIONS.stream()).toList(),
            this::migrateByKafka),
        new Operation("Kafka, validate", Family.INSTANCES, this::validateByKafka),
        new Operation("lint, library", tools, Features::lint),
        new Operation("lint, REST", tools, this::lintByRest),
        new Operation("lint, command", tools, warm(this::lintCommand)),
        new Operation("lint, process", tools, cold(this::lintCommand)),
        new Operation("check, command", List.of(real.folders()), warm(this::checkCommand)),
        new Operation("check, process", List.of(real.folders()), cold(this::checkCommand)),
        new Operation(
            "mcp, list", tools, (family, size) -> McpSession.listing(folder, family, size, size)),
        new Operation(
            "mcp, list in pages of 50",
            tools,
            (family, size) -> McpSession.listing(folder, family, size, 50)),
        new Operation(
            "mcp, call", real.calls(), (family, size) -> McpSession.calling(folder, family, size)));
  }

  private static Task repair(Family family, int size) {
    AdmittedContract contract = TENON.admit(bytes(family.schema().apply(size)));
    byte[] answer = bytes(family.instance().apply(size));
    ValidateOptions options = ValidateOptions.DEFAULTS.withRepair();
    return () -> contract.validate(answer, options) instanceof Verdict.Accepted;
  }

  private Task repairByRest(Family family, int size) {
    String answer = family.instance().apply(size).replace("'", "\\'").replace("\n", "\\n");
    return post(
        "validate",
        "{'repair':true,'contract':%s,'instanceText':'%s'}"
            .formatted(family.schema().apply(size), answer),
        "{\"status\":\"accepted\"");
  }

  private List<String> repairCommand(Family family, int size) throws IOException {
    return List.of(
        "validate",
        "--repair",
        file(family.schema().apply(size)),
        file(family.instance().apply(size)));
  }

  private static List<String> versions(Family family, int size) {
    return List.of(
        VERSION + "1}", VERSION + "2,'migration':[" + family.schema().apply(size) + "]}");
  }

  private static Task migrate(Family family, int size) {
    PreparedMigration migration =
        TENON.migrations(
            versions(family, size).stream()
                .map(each -> Release.of(TENON.admit(bytes(each))))
                .toList(),
            new MigrateOptions(1, false, false));
    byte[] instance = bytes(family.instance().apply(size));
    return () -> migration.migrate(instance) instanceof Verdict.Migrated;
  }

  private Task migrateByRest(Family family, int size) {
    return post(
        "migrate",
        "{'from':1,'contract':%s,'instance':%s}"
            .formatted(versions(family, size), family.instance().apply(size)),
        "{\"status\":\"migrated\"");
  }

  private List<String> migrateCommand(Family family, int size) throws IOException {
    return List.of(
        "migrate",
        "--contracts=" + files(versions(family, size)),
        "--from=1",
        "--to=t",
        file(family.instance().apply(size)));
  }

  private Task migrateByKafka(Family family, int size) throws IOException {
    return transform(
        Map.of("contract", "t@2", "from", "1", "folder", files(versions(family, size))),
        family.instance().apply(size));
  }

  private Task validateByKafka(Family family, int size) throws IOException {
    String contract = Growth.contract(family, size, 50).toString();
    return transform(
        Map.of("contract", "t@1", "mode", "validate", "folder", files(List.of(contract))),
        family.instance().apply(size));
  }

  /** A record that is rejected throws. */
  private static Task transform(Map<String, String> settings, String value) {
    ApplyContract<SinkRecord> transformation = new ApplyContract<>();
    transformation.configure(settings);
    SinkRecord record = new SinkRecord("topic", 0, null, null, null, bytes(value), 0);
    return () -> !transformation.apply(record).headers().isEmpty();
  }

  private static Task lint(Family family, int size) {
    byte[] tools = bytes(family.schema().apply(size));
    return () ->
        TENON.admitTools(tools).lint(LintOptions.DEFAULTS).results().stream()
            .allMatch(LintReport.class::isInstance);
  }

  private Task lintByRest(Family family, int size) {
    return post("lint", "{'contracts':" + family.schema().apply(size) + "}", "{\"results\":[{");
  }

  private List<String> lintCommand(Family family, int size) throws IOException {
    return List.of("lint", file(family.schema().apply(size)));
  }

  private List<String> checkCommand(Family family, int size) throws IOException {
    return List.of(
        "check",
        files(family.schema().apply(size).lines().toList()),
        "--base=" + files(family.instance().apply(size).lines().toList()));
  }

  private Task post(String route, String request, String answerStart) {
    byte[] body = bytes(request);
    return new Elsewhere(
        inServer,
        () -> server.call("POST", "/api/v1/" + route, body).body().startsWith(answerStart),
        () -> {});
  }

  /** The command in this JVM, where a process's start cannot hide how it grows. */
  private Setup warm(Command command) {
    OutputStream none = OutputStream.nullOutputStream();
    return (family, size) -> {
      List<String> arguments = command.of(family, size);
      return () ->
          dev.tenon.cli.Main.run(folder, new Printer(none, none, false, () -> 0), arguments) == 0;
    };
  }

  private static Setup cold(Command command) {
    return (family, size) -> {
      List<String> arguments = new ArrayList<>(List.of("-jar", Duel.COMMAND_LINE));
      arguments.addAll(command.of(family, size));
      Duel.Turn process = Duel.java(0, arguments.toArray(String[]::new));
      Task task =
          () -> {
            process.take();
            return true;
          };
      return new Elsewhere(Meter.ELAPSED, task, () -> {});
    };
  }

  private String file(String text) throws IOException {
    return Files.write(Files.createTempFile(folder, "", ".json"), bytes(text)).toString();
  }

  /** A folder with a file for each text. */
  private String files(List<String> texts) throws IOException {
    Path files = Files.createTempDirectory(folder, "");
    for (int index = 0; index < texts.size(); index++) {
      Files.write(files.resolve(index + ".json"), bytes(texts.get(index)));
    }
    return files.toString();
  }
}
