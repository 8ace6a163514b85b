package dev.tenon.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Severity;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.FilePosition;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import java.io.File;
import java.net.URLEncoder;
import java.util.List;

/** How findings are printed. */
public enum ReportFormat {
  TEXT,
  SARIF,
  GITHUB;

  public void print(List<Finding> findings, Printer printer) {
    switch (this) {
      case TEXT -> findings.forEach(finding -> text(finding, printer));
      case SARIF -> printer.pretty(sarif(findings));
      case GITHUB -> findings.forEach(finding -> printer.line(annotation(finding)));
    }
  }

  private static void text(Finding finding, Printer printer) {
    List<String> lines = List.of(finding.message().split("\n", -1));
    printer.line(
        "%s: %s: %s [%s]"
            .formatted(
                finding.place(),
                JsonValues.word(finding.severity()),
                lines.get(0),
                finding.rule()));
    lines.stream().skip(1).forEach(line -> printer.line("  - " + line));
  }

  /** A workflow command. Nothing in a message or a file's name can end it, or start another. */
  private static String annotation(Finding finding) {
    FilePosition place = finding.place();
    return "::"
        + level(finding, "notice")
        + " file="
        + property(slashed(place))
        + (place.line() == 0 ? "" : ",line=" + place.line())
        + (place.column() == 0 ? "" : ",col=" + place.column())
        + ",title="
        + property(finding.rule())
        + "::"
        + data(finding.message());
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }

  private static JsonObject sarif(List<Finding> findings) {
    List<JsonObject> rules =
        findings.stream()
            .map(Finding::rule)
            .distinct()
            .map(rule -> JsonValues.object().add("id", rule).build())
            .toList();
    JsonObjectBuilder driver =
        JsonValues.object().add("name", "Tenon").add("rules", JsonValues.array(rules));
    JsonObject run =
        JsonValues.object()
            .add("tool", JsonValues.object().add("driver", driver))
            .add("results", JsonValues.array(findings.stream().map(ReportFormat::result).toList()))
            .build();
    return JsonValues.object()
        .add("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
        .add("version", "2.1.0")
        .add("runs", JsonValues.array(List.of(run)))
        .build();
  }

  private static JsonObject result(Finding finding) {
    FilePosition place = finding.place();
    JsonObjectBuilder location =
        JsonValues.object().add("artifactLocation", JsonValues.object().add("uri", uri(place)));
    if (place.line() > 0) {
      location.add(
          "region",
          JsonValues.object()
              .add("startLine", place.line())
              .add("startColumn", Math.max(1, place.column())));
    }
    // SARIF reads single braces as placeholders, and square brackets as links.
    String text = finding.message().replace("{", "{{").replace("}", "}}").replace("](", "\\](");
    return JsonValues.object()
        .add("ruleId", finding.rule())
        .add("level", level(finding, "note"))
        .add("message", JsonValues.object().add("text", text))
        .add(
            "locations",
            JsonValues.array(
                List.of(JsonValues.object().add("physicalLocation", location).build())))
        .build();
  }

  private static String uri(FilePosition place) {
    return URLEncoder.encode(slashed(place), UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  private static String slashed(FilePosition place) {
    return place.file().replace(File.separatorChar, '/');
  }

  private static String level(Finding finding, String info) {
    return finding.severity() == Severity.INFO ? info : JsonValues.word(finding.severity());
  }
}
