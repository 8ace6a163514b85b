package dev.tenon.api;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeSerializer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer about one instance. */
public sealed interface Verdict {
  // In a record, JSON-B knows a getter by its whole name: hence the renaming, and the orders below.

  /** {@code accepted}, {@code rejected} or {@code migrated}. */
  String getStatus();

  /** The verdict as the REST interface writes it. {@link JsonValues#bytes} gives its text. */
  default JsonObject toJson() {
    return VerdictJson.addTo(JsonValues.object(), this).build();
  }

  /**
   * The instance satisfies the contract.
   *
   * @param instance the decoded, repaired or encoded instance; null if none of those was asked for
   * @param repairs what was repaired; null unless repair was asked for
   */
  @JsonbPropertyOrder({"getStatus", "instance", "repairs"})
  record Accepted(@Nullable JsonValue instance, @Nullable List<Repair> repairs) implements Verdict {
    /** Acceptance with nothing to hand back. */
    public static final Accepted PLAIN = new Accepted(null, null);

    @Override
    @JsonbProperty("status")
    public String getStatus() {
      return "accepted";
    }
  }

  /**
   * The instance cannot be used.
   *
   * @param errors at least one, sorted by pointer and then keyword
   * @param truncated whether there were more errors than the limit lets through
   * @param stage where a migration stopped
   * @param feedback a message for the model, in its vendor's tool-result form
   * @param feedbackForms that message as {@code text}, and as the result for each of the profile's
   *     tool envelopes, under the envelope's name
   */
  @JsonbPropertyOrder({
    "getStatus",
    "getCode",
    "getPointer",
    "getKeyword",
    "getRule",
    "stage",
    "errors",
    "truncated",
    "feedback",
    "feedbackForms"
  })
  record Rejected(
      List<Violation> errors,
      boolean truncated,
      @Nullable Stage stage,
      @Nullable JsonValue feedback,
      @Nullable JsonObject feedbackForms)
      implements Verdict {
    public Rejected {
      errors = List.copyOf(errors);
    }

    public Rejected(
        List<Violation> errors,
        boolean truncated,
        @Nullable Stage stage,
        @Nullable JsonValue feedback) {
      this(errors, truncated, stage, feedback, null);
    }

    public Rejected(Violation error) {
      this(List.of(error), false, null, null);
    }

    public Rejected at(Stage stage) {
      return new Rejected(errors, truncated, stage, feedback, feedbackForms);
    }

    @Override
    @JsonbProperty("status")
    public String getStatus() {
      return "rejected";
    }

    @JsonbProperty("code")
    public Code getCode() {
      return errors.get(0).code();
    }

    @JsonbProperty("pointer")
    public String getPointer() {
      return errors.get(0).pointer();
    }

    @JsonbProperty("keyword")
    public @Nullable String getKeyword() {
      return errors.get(0).keyword();
    }

    @JsonbProperty("rule")
    public @Nullable String getRule() {
      return errors.get(0).rule();
    }
  }

  /**
   * The instance, in the target version.
   *
   * @param lossless whether the reverse migration alone would restore the original
   * @param rollback the RFC 6902 patch that restores it, which fails on data edited since
   */
  @JsonbPropertyOrder({"getStatus", "instance", "provenance", "lossless", "rollback"})
  record Migrated(JsonValue instance, Provenance provenance, boolean lossless, JsonArray rollback)
      implements Verdict {
    @Override
    @JsonbProperty("status")
    public String getStatus() {
      return "migrated";
    }
  }

  /** Where a migrated instance came from. */
  @JsonbPropertyOrder({"contract", "from", "to", "sourceSha256"})
  record Provenance(String contract, int from, int to, String sourceSha256) {}

  /**
   * One slip that was mended.
   *
   * @param type the type of the value that stands there now; {@code null}'s for a dropped member
   */
  @JsonbPropertyOrder({"pointer", "type", "slip"})
  record Repair(String pointer, String type, Slip slip) {
    /** For a value that arrived as JSON text. */
    public Repair(String pointer, String type) {
      this(pointer, type, Slip.JSON_TEXT);
    }
  }

  /** What a model did that a repair can mend. */
  @JsonbTypeSerializer(LowerCaseName.class)
  enum Slip {
    EMPTY_TEXT,
    CODE_FENCE,
    LOOSE_SYNTAX,
    WRAPPER,
    BARE_VALUE,
    JSON_TEXT,
    NOT_JSON_TEXT,
    PLACEHOLDER,
    SINGLE_ITEM,
    WHOLE_NUMBER,
    LONE_SURROGATE
  }

  /** The part of a migration that rejected an instance. */
  @JsonbTypeSerializer(LowerCaseName.class)
  enum Stage {
    SOURCE,
    MIGRATION,
    TARGET
  }
}
