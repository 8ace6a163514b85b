package dev.tenon.engine.migrate;

import dev.tenon.api.TenonException;
import dev.tenon.engine.plugin.Plugins;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.List;

/** The steps that turn an instance of the version before into one of this version, and back. */
public final class Migration {
  /** For a version that reads older data as it is. */
  public static final Migration NONE = new Migration(List.of());

  private final List<Step> steps;
  private final boolean movesRoot;

  Migration(List<Step> steps) {
    this.steps = List.copyOf(steps);
    this.movesRoot = steps.stream().anyMatch(Step::movesRoot);
  }

  /**
   * Reads a contract's {@code migration} member.
   *
   * @throws TenonException if a step is malformed, with a pointer under {@code /migration}
   */
  public static Migration read(JsonArray steps, Plugins plugins) {
    return StepReader.readAll(steps, "/migration", plugins);
  }

  /** Where each step that has a path is written in the contract. */
  public List<String> origins() {
    return steps.stream().flatMap(Step::origins).toList();
  }

  /** What becomes of the value at a path of the older version. */
  public Fate fateOf(List<String> path) {
    return follow(new Fate(Fate.Outcome.INTACT, path));
  }

  Fate follow(Fate start) {
    Fate fate = start;
    for (Step step : steps) {
      fate = step.follow(fate);
    }
    return fate;
  }

  boolean movesRoot() {
    return movesRoot;
  }

  JsonValue apply(JsonValue value, Spot spot, Run run) {
    JsonValue result = value;
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(run.isUpward() ? index : steps.size() - 1 - index);
      run.begin(step);
      JsonValue given = result;
      result = run.isUpward() ? step.up(given, spot, run) : step.down(given, spot, run);
      if (!Containers.untouched(given, result)) {
        run.applies(step);
      }
    }
    return result;
  }
}
