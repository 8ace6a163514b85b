package dev.tenon.lint;

import static dev.tenon.api.JsonValues.JSON;
import static dev.tenon.api.Severity.ERROR;
import static dev.tenon.api.Severity.WARNING;

import dev.tenon.api.Contract;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;

/** A {@code schema_version} member that cannot hold the contract's own version. */
public final class VersionMismatch implements LintRule {
  @Override
  public String id() {
    return "version-mismatch";
  }

  @Override
  public void check(LintContext context) {
    int version = context.contract().version();
    for (SchemaView part : context.conjuncts(context.schema())) {
      SchemaView member = part.properties().get(Contract.VERSION_MEMBER);
      if (member != null
          && !member.source().equals(JsonValue.FALSE)
          && !context.accepts(member, JSON.createValue(version))) {
        // Outside a line of versions, the member may be the author's own, such as "1.4.0".
        context.report(
            version > 1 ? ERROR : WARNING,
            member,
            "\"schema_version\" rejects %s, which is the contract's \"version\"".formatted(version),
            "Make it {\"const\": %s}, or correct \"version\": migration reads and writes this member."
                .formatted(version));
      }
    }
  }
}
