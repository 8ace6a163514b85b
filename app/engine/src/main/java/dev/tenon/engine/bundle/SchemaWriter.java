package dev.tenon.engine.bundle;

import dev.tenon.api.Change;
import dev.tenon.engine.schema.Schema;
import dev.tenon.spi.Extension;
import dev.tenon.spi.Place;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Map;
import java.util.Optional;

/** Decides what becomes of each keyword of one schema, in its author's order. */
final class SchemaWriter {
  private final Schema schema;
  private final boolean onProperty;
  private final Layout layout;
  private final Survey survey;
  private final Report report;
  private final Sheet sheet;
  private final ConstraintWriter constraints;

  SchemaWriter(
      Schema schema, Place place, boolean onProperty, Layout layout, Survey survey, Report report) {
    this.schema = schema;
    this.onProperty = onProperty;
    this.layout = layout;
    this.survey = survey;
    this.report = report;
    this.sheet = new Sheet(schema, place, layout, report);
    this.constraints = new ConstraintWriter(schema, onProperty, sheet, layout, survey);
  }

  Map<String, Lazy> write() {
    if (schema.source() instanceof JsonObject text) {
      text.forEach(this::keyword);
    } else if (schema.isFalse()) {
      sheet.keep("not", JsonValue.EMPTY_JSON_OBJECT);
    }
    return sheet.keywords();
  }

  private void keyword(String keyword, JsonValue value) {
    Role role = Role.of(keyword);
    if (role == Role.IDENTIFIER) {
      // The root's own "$schema" is replaced, which is reported once for the whole bundle.
      if (!keyword.equals("$schema") || !survey.isRoot(schema)) {
        sheet.drop(keyword, "the bundle is one document, and its references are pointers into it");
      }
    } else if (role == Role.DEFINITIONS) {
      definitions(keyword, value);
    } else if (role == Role.UNKNOWN) {
      unknown(keyword, value);
    } else if (role == Role.NOTE) {
      sheet.keepIf(
          Role.suits(keyword, value), keyword, value, "Draft 2020-12 refuses such a value");
    } else if (!schema.dialect().knows(keyword)) {
      sheet.drop(
          keyword, "it means nothing in this schema's dialect, but validators would act on it");
    } else if (constraints.isVoid(keyword)) {
      sheet.drop(keyword, schema.dialect().draft().title() + " ignores it beside \"$ref\"");
    } else {
      constraints.write(keyword, value);
    }
  }

  private void definitions(String keyword, JsonValue value) {
    if (!(value instanceof JsonObject definitions)) {
      sheet.drop(keyword, "Draft 2020-12 refuses such a value");
      return;
    }
    if (sheet.isAtRoot()) {
      // This only marks the position: the bundler fills it in.
      sheet.keep("$defs", JsonValue.EMPTY_JSON_OBJECT);
    }
    if (keyword.equals("definitions") || definitions.isEmpty()) {
      report.respelt(
          sheet.at(keyword), "the definitions that are used stand in the root's \"$defs\"");
    }
    for (String name : definitions.keySet()) {
      if (survey.definition(schema, keyword, name).isEmpty()) {
        report.dropped(sheet.at(keyword).child(name), "nothing refers to it");
      }
    }
  }

  private void unknown(String keyword, JsonValue value) {
    Optional<String> objection =
        layout.objection(keyword, () -> new Extension.Use(value, constraints.type(), onProperty));
    if (objection.isPresent()) {
      report.add(sheet.at(keyword), keyword, Change.Effect.RELAXED, "left out: " + objection.get());
    } else if (survey.holdsTarget(schema, keyword)) {
      sheet.drop(keyword, "the schemas in it that are used stand in the root's \"$defs\"");
    } else {
      sheet.keepIf(
          !Role.hidesIdentifier(value),
          keyword,
          value,
          "an identifier in it could change what references mean");
    }
  }
}
