package dev.tenon.api;

import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A verdict as the REST interface writes it, without JSON-B, which takes ten times as long. */
final class VerdictJson {
  private VerdictJson() {}

  static JsonObjectBuilder addTo(JsonObjectBuilder json, Verdict verdict) {
    json.add("status", verdict.getStatus());
    if (verdict instanceof Verdict.Accepted accepted) {
      List<Verdict.Repair> repairs = accepted.repairs();
      add(json, "instance", accepted.instance());
      add(
          json,
          "repairs",
          repairs == null
              ? null
              : JsonValues.array(repairs.stream().map(VerdictJson::of).toList()));
    } else if (verdict instanceof Verdict.Migrated migrated) {
      json.add("instance", migrated.instance()).add("provenance", of(migrated.provenance()));
      json.add("lossless", migrated.lossless()).add("rollback", migrated.rollback());
    } else if (verdict instanceof Verdict.Rejected rejected) {
      add(json, "code", rejected.getCode());
      add(json, "pointer", rejected.getPointer());
      add(json, "keyword", rejected.getKeyword());
      add(json, "rule", rejected.getRule());
      add(json, "stage", rejected.stage());
      json.add(
          "errors", JsonValues.array(rejected.errors().stream().map(VerdictJson::of).toList()));
      json.add("truncated", rejected.truncated());
      add(json, "feedback", rejected.feedback());
      add(json, "feedbackForms", rejected.feedbackForms());
    }
    return json;
  }

  private static JsonObject of(Verdict.Repair repair) {
    return JsonValues.object()
        .add("pointer", repair.pointer())
        .add("type", repair.type())
        .add("slip", JsonValues.word(repair.slip()))
        .build();
  }

  private static JsonObjectBuilder of(Verdict.Provenance source) {
    JsonObjectBuilder json = JsonValues.object().add("contract", source.contract());
    return json.add("from", source.from())
        .add("to", source.to())
        .add("sourceSha256", source.sourceSha256());
  }

  private static JsonObject of(Violation error) {
    JsonObjectBuilder json = JsonValues.object();
    add(json, "code", error.code());
    add(json, "pointer", error.pointer());
    add(json, "keyword", error.keyword());
    add(json, "schemaPointer", error.schemaPointer());
    add(json, "property", error.property());
    add(json, "rule", error.rule());
    return json.add("message", error.message()).build();
  }

  private static void add(JsonObjectBuilder json, String name, @Nullable Object value) {
    if (value instanceof JsonValue tree) {
      json.add(name, tree);
    } else if (value != null) {
      json.add(
          name, value instanceof Enum<?> constant ? JsonValues.word(constant) : value.toString());
    }
  }
}
