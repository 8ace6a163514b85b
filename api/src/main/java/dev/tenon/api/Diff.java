package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a new version of a contract differs from an old one.
 *
 * @param backward whether all data valid under the old schema is valid under the new
 * @param forward whether all data valid under the new schema is valid under the old
 * @param output the same for {@code outputSchema}; null if neither version has one
 * @param truncated whether there are more changes than are listed
 * @param suggestion null unless it was added by {@link #with}
 */
@JsonbPropertyOrder({"backward", "forward", "output", "changes", "truncated", "suggestion"})
public record Diff(
    Compatibility backward,
    Compatibility forward,
    @Nullable Output output,
    List<Difference> changes,
    boolean truncated,
    @Nullable Suggestion suggestion) {
  public Diff {
    changes = List.copyOf(changes);
  }

  public Diff(
      Compatibility backward,
      Compatibility forward,
      @Nullable Output output,
      List<Difference> changes,
      boolean truncated) {
    this(backward, forward, output, changes, truncated, null);
  }

  /** This diff and the answer of {@link Tenon#suggest}, as one document. */
  public Diff with(Suggestion suggestion) {
    return new Diff(backward, forward, output, changes, truncated, suggestion);
  }

  /** The verdicts on a tool's results. Forward matters here: old callers read new results. */
  @JsonbPropertyOrder({"backward", "forward"})
  public record Output(Compatibility backward, Compatibility forward) {}
}
