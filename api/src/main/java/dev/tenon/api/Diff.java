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
 */
@JsonbPropertyOrder({"backward", "forward", "output", "changes", "truncated"})
public record Diff(
    Compatibility backward,
    Compatibility forward,
    @Nullable Output output,
    List<Difference> changes,
    boolean truncated) {
  public Diff {
    changes = List.copyOf(changes);
  }

  /** The verdicts on a tool's results. Forward matters here: old callers read new results. */
  @JsonbPropertyOrder({"backward", "forward"})
  public record Output(Compatibility backward, Compatibility forward) {}
}
