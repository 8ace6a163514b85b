package dev.tenon.registration;

import dev.tenon.api.Review;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A write that disagrees with what is registered. */
public final class Conflict extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Review review;

  public Conflict(String detail) {
    this(detail, null);
  }

  /** The review is given for a refusal by the gate. */
  Conflict(String detail, @Nullable Review review) {
    super(detail, null, false, false);
    this.review = review;
  }

  /** Its code in a problem. */
  public String code() {
    return review == null ? "version_conflict" : "breaking_change";
  }

  public Optional<Review> review() {
    return Optional.ofNullable(review);
  }
}
