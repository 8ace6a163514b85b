package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.tenon.api.CompileResult;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    sizes(context).forEach((form, bytes) -> judge(context, form, bytes));
  }

  /** The tool's bytes as compiled for each profile, or else as written, by the words for that. */
  static Map<String, Integer> sizes(LintContext context) {
    Map<String, Integer> sizes = new LinkedHashMap<>();
    if (context.compiled().isEmpty()) {
      // Unused definitions have a finding of their own.
      int unused = (int) UnusedDefinitions.bytes(UnusedDefinitions.inInput(context));
      sizes.put(
          "as written",
          context.contract().name().getBytes(UTF_8).length
              + descriptionBytes(context)
              + context.bytes(context.shown().source())
              - unused);
    }
    for (CompileResult result : context.compiled()) {
      sizes.put(
          "for " + result.profile().id(), context.bytes(result.envelopes().getJsonObject("tool")));
    }
    return sizes;
  }

  private static int descriptionBytes(LintContext context) {
    return Objects.toString(context.contract().description(), "").getBytes(UTF_8).length;
  }

  private static void judge(LintContext context, String form, int bytes) {
    int most = context.options().toolBytes();
    if (bytes > most) {
      // Where a long description is the whole cause, its own warning says what to do.
      String description = Objects.toString(context.contract().description(), "");
      boolean isLong = description.codePoints().count() > context.options().descriptionLength();
      context.report(
          isLong && bytes - descriptionBytes(context) <= most ? INFO : WARNING,
          "/schema",
          "%s, the tool takes %s bytes of every prompt, more than the %s advised"
              .formatted(form, bytes, most),
          "Shorten or split it. The largest parts, in bytes as written: " + largest(context) + ".");
    }
  }

  private static String largest(LintContext context) {
    List<Map.Entry<String, Integer>> parts = new ArrayList<>();
    parts.add(Map.entry("the description", descriptionBytes(context)));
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
    Set<Map.Entry<String, Integer>> unused =
        UnusedDefinitions.inInput(context).stream()
            .map(each -> Map.entry(quoted(each.name()), each.bytes()))
            .collect(toSet());
    return parts.stream()
        .filter(part -> !unused.contains(part))
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(PARTS_NAMED)
        .map(part -> part.getKey() + " " + part.getValue())
        .collect(joining(", "));
  }
}
