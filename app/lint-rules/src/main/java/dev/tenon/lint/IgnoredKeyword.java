package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import java.util.Map;

/** A real keyword that has no effect where it stands. */
public final class IgnoredKeyword implements LintRule {
  private static final Map<String, String> PARTNERS =
      Map.of("then", "if", "else", "if", "minContains", "contains", "maxContains", "contains");

  @Override
  public String id() {
    return "ignored-keyword";
  }

  @Override
  public void check(LintContext context) {
    for (SchemaView schema : context.schemas()) {
      Constraints.written(schema).stream()
          .filter(Constraints.ALL::contains)
          .filter(keyword -> !repeatsItsTarget(keyword, schema, context))
          .forEach(keyword -> check(keyword, schema, context));
    }
  }

  private static void check(String keyword, SchemaView schema, LintContext context) {
    String partner = PARTNERS.get(keyword);
    String why;
    String hint;
    if (!schema.vocabulary().contains(keyword)) {
      why = "in " + schema.draft();
      hint =
          keyword.equals("nullable")
              ? "Add \"null\" to the \"type\" instead."
              : "Use this dialect's own spelling, or declare a \"$schema\" that has the keyword.";
    } else if (schema.keyword(keyword).isEmpty()) {
      why = "beside \"$ref\" in " + schema.draft();
      hint = "Move the \"$ref\" into an \"allOf\", or declare Draft 2020-12.";
    } else if (partner != null && schema.keyword(partner).isEmpty()) {
      why = "without " + quoted(partner);
      hint = "Add " + quoted(partner) + " beside it, or remove it.";
    } else if (isForAnotherType(keyword, schema)) {
      why = "on a value of this \"type\"";
      hint =
          "Move it to the schema that it is for, use this type's own keyword, or correct the \"type\".";
    } else {
      return;
    }
    context.report(
        WARNING,
        context.pointer(schema) + "/" + keyword,
        quoted(keyword) + " has no effect " + why,
        hint);
  }

  /** Nothing is lost with a keyword that the reference brings in anyway. */
  private static boolean repeatsItsTarget(String keyword, SchemaView schema, LintContext context) {
    return schema.under("$ref").stream()
        .anyMatch(target -> context.find(target, keyword).equals(context.find(schema, keyword)));
  }

  private static boolean isForAnotherType(String keyword, SchemaView schema) {
    return Constraints.BY_TYPE.entrySet().stream()
        .anyMatch(
            group ->
                group.getValue().contains(keyword) && !schema.types().contains(group.getKey()));
  }
}
