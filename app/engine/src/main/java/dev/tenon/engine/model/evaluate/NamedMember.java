package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.KnownKey;
import org.jspecify.annotations.Nullable;

/** A key that a schema spells out, with its position among those and, if it has one, its schema. */
final class NamedMember extends KnownKey {
  final int number;
  final boolean required;
  final @Nullable CheckNode node;

  /** The bits of the values that pass with no check; see {@link CheckNode#unchecked}. */
  int unchecked;

  private @Nullable PathStep step;

  NamedMember(String name, int number, boolean required, @Nullable CheckNode node) {
    super(name);
    this.number = number;
    this.required = required;
    this.node = node;
  }

  PathStep step() {
    PathStep known = step;
    if (known == null) {
      known = PathStep.member(name, true, true);
      step = known;
    }
    return known;
  }
}
