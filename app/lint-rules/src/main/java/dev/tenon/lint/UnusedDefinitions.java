package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Place;
import dev.tenon.spi.SchemaView;
import dev.tenon.spi.ToolSetContext;
import dev.tenon.spi.ToolSetRule;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/** Definitions that nothing refers to. No other rule looks inside them. */
public final class UnusedDefinitions implements ToolSetRule {
  private static final String HINT =
      "Remove them, unless another contract refers to them. A client that sends the schema as it is pays for them in every prompt.";

  record Definition(String holder, String name, int bytes) {}

  @Override
  public String id() {
    return "unused-definitions";
  }

  @Override
  public void check(LintContext context) {
    List<Definition> unused = unused(context);
    if (!unused.isEmpty()) {
      context.report(
          INFO,
          unused.get(0).holder(),
          "nothing refers to %s (%s bytes)"
              .formatted(
                  Text.listed(unused.stream().map(Definition::name).toList()), bytes(unused)),
          HINT);
    }
  }

  /** A generator that copies every definition into every tool is one mistake. */
  @Override
  public void checkSet(ToolSetContext set) {
    List<Long> sizes =
        set.tools().stream().map(tool -> bytes(unused(tool))).filter(bytes -> bytes > 0).toList();
    long bytes = sizes.stream().mapToLong(Long::longValue).sum();
    if (bytes > set.options().toolBytes()) {
      set.report(
          WARNING,
          "definitions that nothing refers to take %s bytes, in %s of the tools"
              .formatted(bytes, sizes.size()),
          HINT);
    }
  }

  static long bytes(List<Definition> definitions) {
    return definitions.stream().mapToLong(Definition::bytes).sum();
  }

  /** Those of the input schema. */
  static List<Definition> inInput(LintContext context) {
    return unused(context).stream().filter(each -> each.holder().startsWith("/schema/")).toList();
  }

  private static List<Definition> unused(LintContext context) {
    List<String> holders = List.of("$defs", "definitions");
    if (context.schemas().stream()
        .noneMatch(schema -> holders.stream().anyMatch(Constraints.written(schema)::contains))) {
      return List.of();
    }
    NavigableSet<String> used = new TreeSet<>();
    context.schemas().forEach(schema -> used.add(context.pointer(schema) + "/"));
    List<Definition> unused = new ArrayList<>();
    for (SchemaView schema : context.schemas()) {
      for (String keyword : holders) {
        // A resource is a library, of which a contract takes what it needs.
        if (schema.source() instanceof JsonObject text
            && text.get(keyword) instanceof JsonObject definitions
            && !context.pointer(schema).startsWith("/resources/")) {
          String holder = context.pointer(schema) + "/" + keyword;
          definitions.forEach(
              (name, definition) -> {
                String place = holder + "/" + Place.escape(name) + "/";
                context.spend(place.length());
                if (!Objects.toString(used.ceiling(place), "").startsWith(place)) {
                  unused.add(new Definition(holder, name, context.bytes(definition)));
                }
              });
        }
      }
    }
    return unused;
  }
}
