package dev.tenon.rules.cel;

import static dev.tenon.rules.cel.Values.FAILED;

import java.util.List;
import java.util.Map;

/** Which parts of an expression run, and how far a failure spreads. */
final class Flow {
  private Flow() {}

  /** An operation that fails if any operand does. */
  static Step strict(List<Step> operands, Operation operation) {
    return run -> {
      run.spend(4);
      Object[] values = new Object[operands.size()];
      for (int index = 0; index < values.length; index++) {
        values[index] = operands.get(index).run(run);
        if (values[index] == FAILED) {
          return FAILED;
        }
      }
      return operation.apply(values, run);
    };
  }

  /** And, or or. As CEL has it, a side that decides the result outweighs a failure of the other. */
  static Step logical(Boolean decisive, Step left, Step right) {
    return run -> {
      Object first = left.run(run);
      Object second = decisive.equals(first) ? first : right.run(run);
      return decisive.equals(second) || (first instanceof Boolean && second instanceof Boolean)
          ? second
          : FAILED;
    };
  }

  static Step conditional(Step condition, Step then, Step otherwise) {
    return run ->
        condition.run(run) instanceof Boolean holds ? (holds ? then : otherwise).run(run) : FAILED;
  }

  static Step notFalse(Step operand) {
    return run -> !(operand.run(run) instanceof Boolean holds) || holds;
  }

  /** The loop that every macro expands to. Its result is in the slot, and its item in the next. */
  record Fold(Step range, Step start, Step condition, Step next, Step result, int slot)
      implements Step {
    @Override
    public Object run(Run run) {
      Object source = range.run(run);
      if (!((source instanceof Map<?, ?> map ? map.keySet() : source)
          instanceof Iterable<?> items)) {
        return FAILED;
      }
      run.slots[slot] = start.run(run);
      for (Object item : items) {
        if (!(condition.run(run) instanceof Boolean goesOn && goesOn)) {
          break;
        }
        run.slots[slot + 1] = Values.of(item);
        run.slots[slot] = next.run(run);
      }
      return result.run(run);
    }
  }
}
