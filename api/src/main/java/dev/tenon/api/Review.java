package dev.tenon.api;

import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeSerializer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a new version may follow an old one.
 *
 * @param detail the decision's grounds in words and, for a refusal, what the author can do
 * @param tried how many generated instances the migration was tried on
 * @param stranded an instance of the old version that cannot reach the new one, if one was found
 * @param dropped the JSON Pointers of the old version's members that the migration drops, with
 *     {@code *} for every item or entry
 */
@JsonbPropertyOrder({"decision", "detail", "tried", "stranded", "dropped", "diff"})
public record Review(
    Decision decision,
    String detail,
    int tried,
    @Nullable Stranded stranded,
    List<String> dropped,
    Diff diff) {

  /** On what ground the version may follow, or that it may not. */
  @JsonbTypeSerializer(LowerCaseName.class)
  public enum Decision {
    /** Old data is proved valid, but for undeclared members and {@code schema_version}. */
    COMPATIBLE,
    /** The migration carried every instance that it was tried on. */
    MIGRATES,
    /** It would be refused, but the author has recorded {@code breaking.reason}. */
    ACCEPTED_BREAK,
    /** It breaks old data, or may, and the author has not accepted that. */
    REFUSED
  }

  /** A generated instance, and the rejection that migrating it gives. */
  @JsonbPropertyOrder({"instance", "rejection"})
  public record Stranded(JsonValue instance, Verdict.Rejected rejection) {}
}
