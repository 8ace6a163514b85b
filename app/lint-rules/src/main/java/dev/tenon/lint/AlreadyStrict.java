package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.Map;

/**
 * An object that was rewritten for a strict vendor: all is required, and what was optional is
 * nullable.
 */
public final class AlreadyStrict implements LintRule {
  private static final int FEWEST_NULLABLE = 2;

  @Override
  public String id() {
    return "already-strict";
  }

  @Override
  public void check(LintContext context) {
    for (SchemaView object : context.members().stream().map(Member::owner).distinct().toList()) {
      Map<String, SchemaView> members = object.properties();
      if (object.keyword("additionalProperties").filter(JsonValue.FALSE::equals).isEmpty()
          || !object.required().containsAll(members.keySet())) {
        continue;
      }
      long nullable =
          members.values().stream()
              .filter(
                  member ->
                      context.find(member, "type").isPresent()
                          && context.accepts(member, JsonValue.NULL))
              .count();
      if (nullable >= FEWEST_NULLABLE && 2 * nullable >= members.size()) {
        context.report(
            WARNING,
            object,
            "all %s members are required and %s are nullable, as if rewritten for a strict vendor"
                .formatted(members.size(), nullable),
            "Where null means absent, make the member optional instead. Compiling does this rewrite for the vendors that need it.");
      }
    }
  }
}
