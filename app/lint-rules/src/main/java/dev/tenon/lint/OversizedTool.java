package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tenon.api.CompileResult;
import dev.tenon.api.Contract;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A tool that takes much of every prompt. The threshold is advice, and no vendor's limit. */
public final class OversizedTool implements LintRule {
  private static final int PARTS_NAMED = 3;

  @Override
  public String id() {
    return "oversized-tool";
  }

  @Override
  public void check(LintContext context) {
    Contract contract = context.contract();
    int description = Objects.toString(contract.description(), "").getBytes(UTF_8).length;
    if (context.compiled().isEmpty()) {
      int bytes =
          contract.name().getBytes(UTF_8).length
              + description
              + context.bytes(context.shown().source());
      judge(context, "as written", bytes, description);
    }
    for (CompileResult result : context.compiled()) {
      judge(
          context,
          "for " + result.profile().id(),
          context.bytes(result.envelopes().getJsonObject("tool")),
          description);
    }
  }

  private static void judge(LintContext context, String form, int bytes, int description) {
    int most = context.options().toolBytes();
    if (bytes > most) {
      context.report(
          WARNING,
          "/schema",
          "%s, the tool takes %s bytes of every prompt, more than the %s advised"
              .formatted(form, bytes, most),
          "Shorten or split it. The largest parts, in bytes as written: "
              + largest(context, description)
              + ".");
    }
  }

  private static String largest(LintContext context, int description) {
    List<Map.Entry<String, Integer>> parts = new ArrayList<>();
    parts.add(Map.entry("the description", description));
    if (context.shown().source() instanceof JsonObject root) {
      root.forEach(
          (keyword, value) -> {
            if (Set.of("properties", "$defs", "definitions").contains(keyword)
                && value instanceof JsonObject named) {
              named.forEach(
                  (name, part) -> parts.add(Map.entry(quoted(name), context.bytes(part))));
            } else {
              parts.add(Map.entry(Text.shortened(keyword), context.bytes(value)));
            }
          });
    }
    return parts.stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(PARTS_NAMED)
        .map(part -> part.getKey() + " " + part.getValue())
        .collect(joining(", "));
  }
}
