package dev.tenon.api;

import dev.tenon.api.Review.Stranded;
import jakarta.json.JsonArray;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Migration steps proposed for a new version, and the {@link Review} that it would get with them.
 *
 * @param migration the steps, for the author to put in the contract; empty if none was found
 * @param decision never {@code ACCEPTED_BREAK}, since {@code breaking.reason} is left aside
 * @param todo what the author must still decide or check; never empty for a refusal
 * @param dropped the JSON Pointers of the old version's members that the steps drop
 * @param stranded an instance of the old version that the steps do not carry, if one was found
 */
@JsonbPropertyOrder({"migration", "decision", "detail", "todo", "dropped", "stranded"})
public record Suggestion(
    JsonArray migration,
    Review.Decision decision,
    String detail,
    List<String> todo,
    List<String> dropped,
    @Nullable Stranded stranded) {
  public Suggestion {
    todo = List.copyOf(todo);
    dropped = List.copyOf(dropped);
  }
}
