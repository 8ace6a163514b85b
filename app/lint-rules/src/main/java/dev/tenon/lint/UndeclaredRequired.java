package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.util.stream.Collectors.toSet;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonObject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A name in {@code required} that no {@code properties} declares, so that any value passes. */
public final class UndeclaredRequired implements LintRule {
  /** There, {@code required} only tests for a member. */
  private static final Pattern IN_A_TEST = Pattern.compile("(?<!/properties)/(?:not|if)(?:/|$)");

  @Override
  public String id() {
    return "undeclared-required";
  }

  @Override
  public void check(LintContext context) {
    Set<String> anywhere = declared(context.schemas());
    for (List<SchemaView> group : InPlaceGroups.of(context)) {
      if (group.stream().anyMatch(UndeclaredRequired::describesOtherKeys)) {
        continue;
      }
      Set<String> declared = declared(group);
      boolean typed = group.stream().anyMatch(schema -> schema.keyword("type").isPresent());
      for (SchemaView schema : group) {
        // A schema without a type may only refine an object that another branch declares.
        List<String> missing =
            schema.required().stream()
                .filter(name -> !declared.contains(name) && (typed || !anywhere.contains(name)))
                .toList();
        if (!missing.isEmpty()
            && schema.types().contains("object")
            && !IN_A_TEST.matcher(context.pointer(schema)).find()) {
          report(schema, missing, context);
        }
      }
    }
  }

  private static void report(SchemaView schema, List<String> missing, LintContext context) {
    Set<String> optional = new LinkedHashSet<>(schema.properties().keySet());
    optional.removeAll(schema.required());
    context.report(
        WARNING,
        context.pointer(schema) + "/required",
        "this object requires " + Text.listed(missing) + ", which it does not declare",
        context
                .nearest(missing.get(0), optional)
                .map(
                    meant ->
                        "If " + quoted(meant) + " is meant, correct the name. Otherwise declare")
                .orElse("Declare")
            + " each in \"properties\", or take it out of \"required\".");
  }

  private static Set<String> declared(List<SchemaView> schemas) {
    return schemas.stream()
        .flatMap(schema -> schema.properties().keySet().stream())
        .collect(toSet());
  }

  private static boolean describesOtherKeys(SchemaView schema) {
    return schema.keyword("patternProperties").isPresent()
        || (schema.keyword("additionalProperties").orElse(null) instanceof JsonObject others
            && !others.isEmpty());
  }
}
