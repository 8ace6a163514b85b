package dev.tenon.spi;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;

/** One vendor's dialect. {@link Plugin} says how it is registered. */
public interface VendorProfile extends Plugin {

  /** The vendor's name, as messages should spell it. */
  String vendor();

  /** At least one revision, oldest first. When the vendor's rules change, add another. */
  List<Revision> revisions();

  /**
   * Writes one contract in the dialect of {@link CompileContext#revision}. The same input must give
   * the same bytes.
   *
   * @throws dev.tenon.api.TenonException with {@code NOT_COMPILABLE}, if nothing valid exists
   */
  Compiled compile(CompileContext context);

  /** The forms in which the vendor's tools are written, beyond those that every engine reads. */
  default List<ToolForm> toolForms() {
    return List.of();
  }

  /** Wraps a rejection's text as the vendor's tool result. By default it stays a JSON string. */
  default JsonValue feedback(FeedbackContext context) {
    return context.json().createValue(context.text());
  }

  /**
   * The same for the vendor's other APIs, each under the name of that API's tool envelope. {@link
   * #feedback} answers the envelope {@code tool}.
   */
  default JsonObject otherFeedback(FeedbackContext context) {
    return JsonValue.EMPTY_JSON_OBJECT;
  }
}
