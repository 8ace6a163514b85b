package dev.tenon.engine.versions.migrate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/** Finds the steps of a migration that can reach a path, without asking each of them. */
final class StepIndex {
  /** Paths that are alike this far count as one, which bounds the size of the index. */
  private static final int DEPTH = 16;

  private final Map<List<String>, NavigableSet<Integer>> at = new HashMap<>();
  private final Map<List<String>, NavigableSet<Integer>> inside = new HashMap<>();
  private final Map<String, Integer> byOrigin = new HashMap<>();

  StepIndex(List<Step> steps) {
    for (int index = 0; index < steps.size(); index++) {
      byOrigin.put(steps.get(index).origin(), index);
      for (StepPath route : steps.get(index).reach()) {
        int end = Math.min(route.length(), DEPTH);
        for (int depth = 0; depth <= end; depth++) {
          (depth == end ? at : inside)
              .computeIfAbsent(route.tokens().subList(0, depth), path -> new TreeSet<>())
              .add(index);
        }
      }
    }
  }

  /** The position of a step, or of the {@code each} that holds it. */
  int positionOf(Step step) {
    String origin = step.origin();
    while (!byOrigin.containsKey(origin)) {
      origin = origin.substring(0, origin.lastIndexOf('/'));
    }
    return byOrigin.get(origin);
  }

  /** The last step before a position that works at, around or inside a path; -1 if none does. */
  int lastBefore(int position, List<String> path) {
    int last = lastIn(inside, path, position);
    for (int depth = 0; depth <= Math.min(path.size(), DEPTH); depth++) {
      last = Math.max(last, lastIn(at, path.subList(0, depth), position));
    }
    return last;
  }

  private static int lastIn(
      Map<List<String>, NavigableSet<Integer>> steps, List<String> path, int position) {
    NavigableSet<Integer> found = steps.get(path);
    return found == null ? -1 : Objects.requireNonNullElse(found.lower(position), -1);
  }
}
