package dev.tenon.benchmarks;

import static dev.tenon.benchmarks.Family.each;
import static dev.tenon.benchmarks.Family.list;
import static dev.tenon.benchmarks.Family.many;
import static dev.tenon.benchmarks.Family.object;
import static java.util.stream.Collectors.joining;

import dev.tenon.api.JsonValues;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Severity;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs of {@link Features}. Tools and contracts are the corpus's tool schemas. */
final class FeatureFamilies {
  private static final String INTEGER = "{'type':'integer'}";
  private static final String TEXT = "{'type':'string'}";
  private static final String ROW =
      object(
          "'n':" + INTEGER + ",'ok':{'type':'boolean'},'tags':" + list(TEXT) + ",'at':" + INTEGER,
          ",'required':['n'],'additionalProperties':false");
  private static final String ROWS = object("'rows':" + list(ROW), ",'required':['rows']");
  private static final String NOTE = object("'note':" + TEXT, ",'required':['note']");
  private static final String CALLED = "{'name':'t','inputSchema':%1$s,'outputSchema':%1$s}";

  /** Answers that are valid only once they are repaired. */
  static final List<Family> SLIPS =
      List.of(
          new Family(
              "slips in each item",
              100,
              n -> ROWS,
              n -> "{'rows':[" + many(n, "{'n':'@','ok':'True','tags':'t@','at':null}") + "]}"),
          new Family(
              "fence and commas",
              100,
              n -> ROWS,
              n -> "```json\n{'rows':[" + many(n, "{'n':@.0,'tags':['a',],}") + "]}\n```"),
          new Family(
              "wrapped long text",
              200,
              n -> NOTE,
              n -> "{'arguments':{'note':'" + "A line of a file.\n".repeat(n) + "'}}"),
          new Family(
              "properties",
              50,
              n -> object(many(n, "'m@':" + INTEGER), ""),
              n -> "{" + many(n, "'m@':'1'") + "}"),
          new Family(
              "tagged union",
              20,
              n -> list(union(n)),
              n -> "[" + many(n, "{'k':'k@','v':'1'}") + "]"));

  /** As in {@link Family#MIGRATIONS}, the "schema" is a list of steps. */
  static final List<Family> COMPUTED =
      List.of(
          new Family(
              "compute in each item",
              200,
              n ->
                  each(
                      "{'op':'compute','path':'/sum','expression':'self.n * root.rate'},"
                          + "{'op':'remove','path':'/n','when':'self.n % 2 == 0'}"),
              n -> "{'rate':1.19,'all':[" + many(n, "{'n':@}") + "]}"),
          new Family(
              "walk",
              200,
              n -> "{'op':'walk','path':'/c','steps':[{'op':'move','from':'/a','path':'/b'}]}",
              n -> "{'c':[" + many(n, "{'a':1,'c':[{'a':'@'}]}") + "]}"),
          new Family(
              "many computes",
              20,
              n -> many(n, "{'op':'compute','path':'/n@','expression':'self.m@ + 1'}"),
              n -> "{" + many(n, "'m@':1") + "}"),
          new Family(
              "many conditions",
              20,
              n -> many(n, "{'op':'move','from':'/m@','path':'/n@','when':'self.m@ > 0'}"),
              n -> "{" + many(n, "'m@':1") + "}"));

  /** From the shortest to the longest. */
  private final List<JsonObject> corpus;

  FeatureFamilies(Path data) throws IOException {
    corpus =
        Sample.Source.VALID_TOOL_CALLS.read(data).stream()
            .map(sample -> TenonJobs.UNCACHED.document(sample.contract()).contract())
            .map(
                tool ->
                    JsonValues.object()
                        .add("name", tool.name())
                        .add(
                            "description",
                            Objects.requireNonNullElse(tool.description(), "") + McpSession.NONCE)
                        .add("inputSchema", tool.schema())
                        .build())
            .filter(FeatureFamilies::hasNoError)
            .sorted(Comparator.comparingInt(tool -> tool.toString().length()))
            .toList();
  }

  /** With such tools, a command ends with status 0 unless it has failed. */
  private static boolean hasNoError(JsonObject tool) {
    return TenonJobs.UNCACHED.admitTools(List.of(tool)).lint(LintOptions.DEFAULTS).results().get(0)
            instanceof LintReport report
        && report.findings().stream().noneMatch(finding -> finding.severity() == Severity.ERROR);
  }

  private static String union(int branches) {
    String members = "'k':{'const':'k@'},'v':" + INTEGER;
    String closed = ",'required':['k'],'additionalProperties':false";
    return "{'oneOf':[" + many(branches, object(members, closed)) + "]}";
  }

  Family toolLists() {
    return new Family("tools", 50, n -> "[" + tools(n) + "]", n -> "");
  }

  /**
   * A line is a file: the "schema" is a folder and the "instance" its base. Of each ten files,
   * eight are in the base, one is a new contract, and one is a second version.
   */
  Family folders() {
    return new Family(
        "contracts",
        100,
        n -> lines(Stream.concat(base(n), Stream.concat(added(n), secondVersions(n)))),
        n -> lines(base(n)));
  }

  private Stream<JsonObjectBuilder> base(int files) {
    return spread("old", files * 8 / 10).map(tool -> tool.add("version", 1));
  }

  private Stream<JsonObjectBuilder> added(int files) {
    return spread("new", files / 10).map(tool -> tool.add("version", 1));
  }

  private Stream<JsonObjectBuilder> secondVersions(int files) {
    List<JsonObjectBuilder> base = base(files).toList();
    return IntStream.range(0, files / 10)
        .mapToObj(index -> base.get(8 * index + 4).build())
        .map(
            tool ->
                JsonValues.JSON
                    .createObjectBuilder(tool)
                    .add("version", 2)
                    .add("inputSchema", widened(tool)));
  }

  private static JsonObjectBuilder widened(JsonObject tool) {
    JsonObjectBuilder schema =
        JsonValues.JSON.createObjectBuilder(tool.getJsonObject("inputSchema"));
    return schema.remove("required");
  }

  /** The "schema" is a list of tools, of which {@code t} is called with the "instance". */
  List<Family> calls() {
    return List.of(
        new Family(
            "many items",
            200,
            n -> "[" + CALLED.formatted(ROWS) + "]",
            n -> "{'rows':[" + many(n, "{'n':@,'ok':true,'tags':['t@']}") + "]}"),
        new Family(
            "long text",
            100_000,
            n -> "[" + CALLED.formatted(NOTE) + "]",
            n -> "{'note':'" + "Some words.".repeat(n / 11) + "'}"),
        smallCalls());
  }

  Family smallCalls() {
    return new Family(
        "tools",
        50,
        n -> "[" + CALLED.formatted(NOTE) + "," + tools(n - 1) + "]",
        n -> "{'note':'a'}");
  }

  private String tools(int count) {
    return spread("tool", count).map(FeatureFamilies::text).collect(joining(","));
  }

  /** Evenly spread over the corpus, so that ten times the tools are about ten times the text. */
  private Stream<JsonObjectBuilder> spread(String prefix, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            index -> {
              JsonObject tool = corpus.get((2 * index + 1) * corpus.size() / (2 * count));
              return JsonValues.JSON
                  .createObjectBuilder(tool)
                  .add("name", tool.getString("name") + "_" + prefix + index);
            });
  }

  private static String lines(Stream<JsonObjectBuilder> tools) {
    return tools.map(FeatureFamilies::text).collect(joining("\n"));
  }

  /** In a family's text, an apostrophe stands for a quotation mark. */
  private static String text(JsonObjectBuilder tool) {
    return JsonValues.text(tool.build()).replace("'", "\\u0027");
  }
}
