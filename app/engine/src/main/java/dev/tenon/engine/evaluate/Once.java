package dev.tenon.engine.evaluate;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A message that is worded when it is first needed. Two threads may both word it, to no harm. */
final class Once implements Supplier<String> {
  private final Supplier<String> wording;
  private @Nullable String text;

  private Once(Supplier<String> wording) {
    this.wording = wording;
  }

  static Supplier<String> of(Supplier<String> wording) {
    return new Once(wording);
  }

  @Override
  public String get() {
    String known = text;
    if (known == null) {
      known = wording.get();
      text = known;
    }
    return known;
  }
}
