package dev.tenon.lint;

import static dev.tenon.api.Severity.ERROR;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A schema that provably accepts nothing, and does not say so outright. */
public final class Unsatisfiable implements LintRule {
  @Override
  public String id() {
    return "unsatisfiable";
  }

  @Override
  public void check(LintContext context) {
    for (SchemaView schema : context.schemas()) {
      Optional<String> reason = context.contradiction(schema);
      if (reason.isPresent() && !isMeant(schema) && !isInherited(schema, context)) {
        context.report(
            ERROR,
            schema,
            "nothing can satisfy this schema: " + reason.get(),
            "Correct one of the keywords that conflict. To forbid a value on purpose, write false or {\"not\": {}}.");
      }
    }
  }

  private static boolean isMeant(SchemaView schema) {
    return schema.source().equals(JsonValue.FALSE)
        || schema
            .keyword("not")
            .filter(not -> not.equals(JsonValue.TRUE) || not.equals(JsonValue.EMPTY_JSON_OBJECT))
            .isPresent();
  }

  /** Whether the fault lies in a part, where it is reported. */
  private static boolean isInherited(SchemaView schema, LintContext context) {
    Predicate<SchemaView> isEmpty = part -> context.contradiction(part).isPresent();
    Map<String, SchemaView> members = schema.properties();
    return Stream.of("$ref", "allOf").map(schema::under).flatMap(List::stream).anyMatch(isEmpty)
        || Stream.of("anyOf", "oneOf")
            .map(schema::under)
            .anyMatch(branches -> !branches.isEmpty() && branches.stream().allMatch(isEmpty))
        || schema.required().stream()
            .map(members::get)
            .anyMatch(member -> member != null && !isMeant(member) && isEmpty.test(member));
  }
}
