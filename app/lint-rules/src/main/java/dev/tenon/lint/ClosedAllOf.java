package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An {@code additionalProperties: false} that rejects the members which another part declares. */
public final class ClosedAllOf implements LintRule {
  @Override
  public String id() {
    return "closed-all-of";
  }

  @Override
  public void check(LintContext context) {
    for (SchemaView schema : context.schemas()) {
      int parts = schema.under("allOf").size() + schema.under("$ref").size();
      boolean addsItself = schema.keyword("properties").isPresent() || isClosed(schema);
      if (parts > (addsItself ? 0 : 1)) {
        reportFirst(schema, context);
      }
    }
  }

  private static void reportFirst(SchemaView schema, LintContext context) {
    List<SchemaView> parts = context.conjuncts(schema);
    List<SchemaView> closed = parts.stream().filter(ClosedAllOf::isClosed).toList();
    if (closed.isEmpty()) {
      return;
    }
    Set<String> declared = new LinkedHashSet<>();
    for (SchemaView part : parts) {
      Map<String, SchemaView> members = part.properties();
      context.spend(5L * members.size());
      members.forEach(
          (name, member) -> {
            if (!member.source().equals(JsonValue.FALSE)) {
              declared.add(name);
            }
          });
    }
    for (SchemaView part : closed) {
      Set<String> own = part.properties().keySet();
      Optional<String> lost = declared.stream().filter(name -> !own.contains(name)).findFirst();
      if (lost.isPresent()) {
        context.report(
            WARNING,
            schema,
            "\"additionalProperties\": false at %s rejects %s, which another part declares"
                .formatted(context.pointer(part), quoted(lost.get())),
            "Leave the parts open and close the whole with \"unevaluatedProperties\": false, or merge them into one object.");
        return;
      }
    }
  }

  private static boolean isClosed(SchemaView schema) {
    return schema.keyword("additionalProperties").filter(JsonValue.FALSE::equals).isPresent()
        && schema.keyword("patternProperties").isEmpty();
  }
}
