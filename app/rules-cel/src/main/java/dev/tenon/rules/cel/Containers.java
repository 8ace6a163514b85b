package dev.tenon.rules.cel;

import static dev.tenon.rules.cel.Values.FAILED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Making and reading lists and maps. */
final class Containers {
  /** About what a container holds for itself, or for a fresh number in it. */
  private static final int BYTES = 64;

  private Containers() {}

  static Object list(Object[] items, Run run) {
    run.spend(BYTES * (1L + items.length));
    return new ArrayList<>(Arrays.asList(items));
  }

  static Object map(List<String> keys, Object[] values, Run run) {
    run.spend(2 * BYTES * (1L + values.length));
    Map<String, Object> map = new LinkedHashMap<>();
    for (int index = 0; index < values.length; index++) {
      map.put(keys.get(index), values[index]);
    }
    return map;
  }

  /** Grows a macro's result in place, which keeps map and filter linear. */
  @SuppressWarnings("unchecked") // The result starts as a literal, so list made it.
  static Object append(Object[] operands, Run run) {
    List<?> items = (List<?>) operands[1];
    run.spend(items.size());
    ((List<Object>) operands[0]).addAll(items);
    return operands[0];
  }

  static Object join(List<?> left, List<?> right, Run run) {
    run.spend(BYTES + 8L * left.size() + 8L * right.size());
    List<Object> joined = new ArrayList<>(left.size() + right.size());
    joined.addAll(left);
    joined.addAll(right);
    return joined;
  }

  static Object index(Object container, Object key, Run run) {
    if (container instanceof Map<?, ?> map && key instanceof String name) {
      Object member = map.get(run.read(name));
      return member == null ? FAILED : Values.of(member);
    }
    Object position = key instanceof Fraction ? Numbers.convert(key, Numbers::toWhole, run) : key;
    return container instanceof List<?> list
            && position instanceof Long at
            && at >= 0
            && at < list.size()
        ? Values.of(list.get(at.intValue()))
        : FAILED;
  }

  static Object contains(Object container, Object item, Run run) {
    if (container instanceof Map<?, ?> map) {
      return item instanceof String name && map.containsKey(run.read(name));
    }
    return container instanceof List<?> list
        ? list.stream().anyMatch(each -> Values.compare(each, item, run) == 0)
        : FAILED;
  }

  static Object size(Object value, Run run) {
    if (value instanceof String text) {
      return (long) run.read(text).codePointCount(0, text.length());
    } else if (value instanceof List<?> list) {
      return (long) list.size();
    }
    return value instanceof Map<?, ?> map ? (Object) (long) map.size() : FAILED;
  }

  static boolean isUnique(List<?> items, Run run) {
    List<?> sorted = Values.sorted(items, run);
    for (int index = 1; index < sorted.size(); index++) {
      if (Values.compare(sorted.get(index - 1), sorted.get(index), run) == 0) {
        return false;
      }
    }
    return true;
  }
}
