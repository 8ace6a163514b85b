package dev.tenon.registration;

import dev.tenon.api.LowerCaseName;
import dev.tenon.api.Review;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeSerializer;
import org.jspecify.annotations.Nullable;

/**
 * What became of a contract that was sent to the registry.
 *
 * @param review the gate's grounds, for a new version that follows another
 */
@JsonbPropertyOrder({"name", "version", "revision", "outcome", "review"})
public record Registration(
    String name, int version, int revision, Outcome outcome, @Nullable Review review) {
  Registration(Entry entry, Outcome outcome, @Nullable Review review) {
    this(entry.name(), entry.version(), entry.revision(), outcome, review);
  }

  /** Whether it was a new version, new wording, or there already. */
  @JsonbTypeSerializer(LowerCaseName.class)
  public enum Outcome {
    CREATED,
    REVISED,
    UNCHANGED
  }
}
