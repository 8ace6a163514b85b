package dev.tenon.rules.cel;

import dev.tenon.api.Caller;
import dev.tenon.spi.RuleContext;
import jakarta.json.JsonValue;

/**
 * One evaluation. A step pays for ten nanoseconds or for one byte that may be kept, so the work
 * limit bounds the heap as well as the time.
 */
final class Run {
  private static final int EXCEPTION_STEPS = 5_000;

  /** The instance, and then the variables of each comprehension. */
  final Object[] slots;

  private final RuleContext context;

  Run(JsonValue instance, RuleContext context, int slots) {
    this.context = context;
    this.slots = new Object[slots];
    this.slots[0] = Values.of(instance);
  }

  Caller caller() {
    return context.caller();
  }

  void spend(long steps) {
    context.spend(steps);
  }

  /** Pays for reading through a text. */
  String read(String text) {
    spend(text.length() / 4);
    return text;
  }

  /** The result of an operation that threw. Its message is dropped, since it may quote data. */
  Object threw() {
    spend(EXCEPTION_STEPS);
    return Values.FAILED;
  }
}
