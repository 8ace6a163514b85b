package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Key;
import org.jspecify.annotations.Nullable;

/** A key that a schema spells out, with its position among those and, if it has one, its schema. */
final class Named extends Key {
  final int number;
  final boolean required;
  final @Nullable Node node;

  /** The bits of the values that pass with no check; see {@link Node#unchecked}. */
  int unchecked;

  private @Nullable Step step;

  Named(String name, int number, boolean required, @Nullable Node node) {
    super(name);
    this.number = number;
    this.required = required;
    this.node = node;
  }

  Step step() {
    Step known = step;
    if (known == null) {
      known = Step.member(name, true, true);
      step = known;
    }
    return known;
  }
}
