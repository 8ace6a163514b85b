package dev.tenon.engine.verdict.validate;

import dev.tenon.api.ValidateOptions;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.evaluate.PlacedError;
import dev.tenon.engine.model.plugin.SelectedProfile;
import dev.tenon.engine.vendor.compile.GuardedCodec;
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
      List<PlacedError> findings,
      boolean truncated,
      JsonValue answer,
      @Nullable GuardedCodec codec,
      ValidateOptions options) {
    Set<String> lines = new LinkedHashSet<>();
    lines.add(
        findings.isEmpty()
            ? "The answer could not be used, for a reason that lies outside it. Do not try again."
            : "The answer was rejected. Correct the following and try again:");
    for (PlacedError finding : findings) {
      Place place = codec == null ? finding.place() : codec.locate(answer, finding.place());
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
    if (codec == null) {
      return Trees.string(text);
    }
    SelectedProfile selection = codec.selection();
    FeedbackContext context =
        new FeedbackContext(
            selection.revision(), codec.toolName(), text, options.callId(), Trees.JSON);
    return selection.call(() -> selection.profile().feedback(context));
  }
}
