package dev.tenon.engine.validate;

import dev.tenon.api.ValidateOptions;
import dev.tenon.engine.compile.Crossing;
import dev.tenon.engine.evaluate.Finding;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.plugin.Selection;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells a model what to fix, at the places where it wrote it. */
final class Feedback {
  private Feedback() {}

  static JsonValue of(
      List<Finding> findings,
      boolean truncated,
      JsonValue answer,
      @Nullable Crossing crossing,
      ValidateOptions options) {
    Set<String> lines = new LinkedHashSet<>();
    lines.add(
        findings.isEmpty()
            ? "The answer could not be used, for a reason that lies outside it. Do not try again."
            : "The answer was rejected. Correct the following and try again:");
    for (Finding finding : findings) {
      Place place = crossing == null ? finding.place() : crossing.locate(answer, finding.place());
      String pointer = place.pointer(options.revealKeys());
      lines.add(
          "- "
              + (pointer.isEmpty() ? "The answer" : pointer)
              + " "
              + finding.violation().message());
    }
    if (truncated) {
      lines.add("There are more errors than these.");
    }
    String text = String.join("\n", lines);
    if (crossing == null) {
      return Trees.string(text);
    }
    Selection selection = crossing.selection();
    FeedbackContext context =
        new FeedbackContext(
            selection.revision(), crossing.toolName(), text, options.callId(), Trees.JSON);
    return selection.call(() -> selection.profile().feedback(context));
  }
}
