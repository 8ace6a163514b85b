package dev.tenon.spi;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in an instance that knows which of its keys are the contract's and which are data. */
public final class Place {
  public static final Place ROOT = new Place(null, new Step.Index(0));

  /** One step down from an object or an array. */
  public sealed interface Step {
    /** A member: {@code named} if the contract names its key, which is otherwise data. */
    record Member(String key, boolean named) implements Step {}

    /** An item. */
    record Index(int index) implements Step {}
  }

  private final @Nullable Place parent;
  private final Step step;

  private Place(@Nullable Place parent, Step step) {
    this.parent = parent;
    this.step = step;
  }

  /** The member under a name that the contract gives. */
  public Place member(String name) {
    return then(new Step.Member(name, true));
  }

  /** The member under a key that is data. */
  public Place entry(String key) {
    return then(new Step.Member(key, false));
  }

  public Place item(int index) {
    return then(new Step.Index(index));
  }

  public Place then(Step next) {
    return new Place(this, next);
  }

  /** The steps from the root. */
  public List<Step> steps() {
    Deque<Step> steps = new ArrayDeque<>();
    for (Place place = this; place.parent != null; place = place.parent) {
      steps.addFirst(place.step);
    }
    return List.copyOf(steps);
  }

  /** The RFC 6901 pointer, with {@code *} for each key that is data unless they are revealed. */
  public String pointer(boolean revealKeys) {
    return appendTo(new StringBuilder(32), revealKeys).toString();
  }

  private StringBuilder appendTo(StringBuilder pointer, boolean revealKeys) {
    if (parent == null) {
      return pointer;
    }
    parent.appendTo(pointer, revealKeys).append('/');
    return step instanceof Step.Member member
        ? pointer.append(member.named() || revealKeys ? escape(member.key()) : "*")
        : pointer.append(((Step.Index) step).index());
  }

  /** A key as one token of an RFC 6901 pointer. */
  public static String escape(String key) {
    return key.replace("~", "~0").replace("/", "~1");
  }

  @Override
  public String toString() {
    return pointer(false);
  }
}
