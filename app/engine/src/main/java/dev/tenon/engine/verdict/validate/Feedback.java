package dev.tenon.engine.verdict.validate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.evaluate.PlacedError;
import dev.tenon.engine.model.generate.PatternExamples;
import dev.tenon.engine.model.plugin.SelectedProfile;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.vendor.compile.GuardedCodec;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Place;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells a model what to fix, at the places where it wrote it. */
final class Feedback {
  private Feedback() {}

  static Verdict.Rejected attach(
      Verdict.Rejected rejected,
      List<PlacedError> findings,
      JsonValue answer,
      @Nullable GuardedCodec codec,
      ValidateOptions options) {
    Set<String> lines = new LinkedHashSet<>();
    lines.add(
        findings.isEmpty()
            ? "The answer could not be used, for a reason that lies outside it. Do not try again."
            : "The answer was rejected. Correct the following and try again:");
    PatternExamples examples = new PatternExamples();
    for (PlacedError finding : findings) {
      Place place = codec == null ? finding.place() : codec.locate(answer, finding.place());
      String pointer = place.pointer(options.revealKeys());
      lines.add(
          "- " + (pointer.isEmpty() ? "The answer" : pointer) + " " + advice(finding, examples));
    }
    if (rejected.truncated()) {
      lines.add("There are more errors than these.");
    }
    String text = String.join("\n", lines);
    return codec == null
        ? attach(rejected, text, null, "", options)
        : attach(rejected, text, codec.selection(), codec.toolName(), options);
  }

  /** Adds the text in each form that the profile has. */
  static Verdict.Rejected attach(
      Verdict.Rejected rejected,
      String text,
      @Nullable SelectedProfile selection,
      String toolName,
      ValidateOptions options) {
    JsonValue feedback = Trees.string(text);
    JsonObjectBuilder forms = Trees.object().add("text", feedback);
    if (selection != null) {
      FeedbackContext context =
          new FeedbackContext(selection.revision(), toolName, text, options.callId(), Trees.JSON);
      feedback = selection.call(() -> selection.profile().feedback(context));
      forms.add("tool", feedback);
      selection.call(() -> selection.profile().otherFeedback(context)).forEach(forms::add);
    }
    return new Verdict.Rejected(
        rejected.errors(), rejected.truncated(), null, feedback, forms.build());
  }

  /**
   * An error's message. A model follows an example better than a pattern, which may be cut short.
   */
  private static String advice(PlacedError finding, PatternExamples examples) {
    String message = finding.violation().message();
    Schema schema = finding.schema();
    if (schema == null || !"pattern".equals(finding.violation().keyword())) {
      return message;
    }
    String demand = message.endsWith("…") ? "must match its pattern" : message;
    return examples
        .of(List.of(schema))
        .map(example -> demand + ", as " + JsonValues.quote(example) + " does")
        .orElse(message);
  }
}
