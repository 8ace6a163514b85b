package dev.tenon.engine.versions.migrate;

import jakarta.json.JsonValue;
import java.util.stream.Stream;

/** Replaces listed values and leaves the others. */
record MapValuesStep(String origin, StepPath path, ValueTable table) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.change(root, spot, run, (value, at) -> replace(value, at, run));
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.change(root, spot, run, (value, at) -> restore(value, at, run));
  }

  private JsonValue replace(JsonValue value, ValueLocation spot, MigrationRun run) {
    run.applies(this);
    ValueTable.Entry listed = table.find(value, spot, run);
    if (listed == null) {
      return value;
    }
    ValueTable.Entry next = listed.becomes;
    if (next == null || next.olds.size() > 1) {
      run.mayNotReturn();
    } else if (next.replacement == null) {
      run.mayNotReturnIfOlder(next);
    }
    return listed.replacement == null ? value : SizeGuard.fit(listed.replacement, spot, run);
  }

  private JsonValue restore(JsonValue value, ValueLocation spot, MigrationRun run) {
    ValueTable.Entry listed = table.find(value, spot, run);
    if (listed == null) {
      return value;
    }
    if (listed.olds.isEmpty()) {
      run.suspectLoss(spot, "would come back as another value");
      return value;
    }
    if (listed.olds.size() > 1) {
      throw run.ambiguity(spot);
    }
    if (listed.replacement == null && run.keeps(listed, spot)) {
      return value;
    }
    return SizeGuard.fit(listed.olds.get(0), spot, run);
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    PathOutcome after =
        pathOutcome
            .edited(path, PathOutcome.Outcome.REPLACED)
            .mentioning(path, table.entries().stream().map(entry -> entry.value));
    JsonValue known = pathOutcome.value();
    return known != null && pathOutcome.isAt(path) ? after.holding(table.apply(known)) : after;
  }

  @Override
  public Stream<WrittenPath> writes() {
    return table.entries().stream()
        .flatMap(entry -> Stream.ofNullable(entry.replacement))
        .flatMap(value -> WrittenPath.of(origin, path, value).skip(1));
  }

  @Override
  public Stream<MergedValues> merges() {
    return table.entries().stream()
        .map(
            entry ->
                Stream.concat(
                        entry.olds.stream(),
                        Stream.ofNullable(entry.replacement == null ? entry.value : null))
                    .toList())
        .filter(values -> values.size() > 1)
        .map(values -> new MergedValues(origin, PathOutcome.of(path.tokens()), values, false));
  }
}
