package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.List;

/**
 * One vendor's dialect. Name the class in {@code META-INF/services/dev.tenon.spi.VendorProfile} and
 * give it a public constructor without arguments. One instance serves all threads. Profiles are
 * listed by id, and an id that is taken stops the start.
 */
public interface VendorProfile {
  /** The name that callers ask for: lower-case letters, digits, dots and hyphens. */
  String id();

  /** The vendor's name, as messages should spell it. */
  String vendor();

  /** At least one revision, oldest first. A published revision never changes: add another. */
  List<Revision> revisions();

  /**
   * Writes one contract in the dialect of {@link CompileContext#revision}. The same input must give
   * the same bytes.
   *
   * @throws dev.tenon.api.TenonException with {@code NOT_COMPILABLE}, if nothing valid exists
   */
  Compiled compile(CompileContext context);

  /** Wraps a rejection's text as the vendor's tool result. By default it stays a JSON string. */
  default JsonValue feedback(FeedbackContext context) {
    return context.json().createValue(context.text());
  }
}
