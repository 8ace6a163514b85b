package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.util.stream.Collectors.joining;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.ToolSetContext;
import dev.tenon.spi.ToolSetRule;
import java.util.LinkedHashMap;
import java.util.Map;

/** The size of all the tools, which a model reads with every request. The threshold is advice. */
public final class OversizedToolSet implements ToolSetRule {
  private static final int TOOLS_NAMED = 3;

  @Override
  public String id() {
    return "oversized-tool-set";
  }

  @Override
  public void checkSet(ToolSetContext set) {
    Map<String, Map<String, Integer>> byForm = new LinkedHashMap<>();
    for (LintContext tool : set.tools()) {
      OversizedTool.sizes(tool)
          .forEach(
              (form, bytes) ->
                  byForm
                      .computeIfAbsent(form, key -> new LinkedHashMap<>())
                      .put(tool.contract().name(), bytes));
    }
    byForm.forEach((form, sizes) -> judge(set, form, sizes));
  }

  private static void judge(ToolSetContext set, String form, Map<String, Integer> sizes) {
    long bytes = sizes.values().stream().mapToLong(Integer::longValue).sum();
    int most = set.options().toolSetBytes();
    if (bytes > most) {
      set.report(
          WARNING,
          "%s, the %s tools take %s bytes of every prompt, more than the %s advised"
              .formatted(form, sizes.size(), bytes, most),
          "Offer only the tools that a task needs, or shorten them. The largest, in bytes: "
              + sizes.entrySet().stream()
                  .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                  .limit(TOOLS_NAMED)
                  .map(tool -> quoted(tool.getKey()) + " " + tool.getValue())
                  .collect(joining(", "))
              + ".");
    }
  }
}
