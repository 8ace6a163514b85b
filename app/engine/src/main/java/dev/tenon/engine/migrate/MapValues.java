package dev.tenon.engine.migrate;

import jakarta.json.JsonValue;
import java.util.stream.Stream;

/** Replaces listed values and leaves the others. */
record MapValues(String origin, Route path, ValueTable table) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return path.change(root, spot, run, (value, at) -> replace(value, at, run));
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return path.change(root, spot, run, (value, at) -> restore(value, at, run));
  }

  private JsonValue replace(JsonValue value, Spot spot, Run run) {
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
    return listed.replacement == null ? value : Gauge.fit(listed.replacement, spot, run);
  }

  private JsonValue restore(JsonValue value, Spot spot, Run run) {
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
    return Gauge.fit(listed.olds.get(0), spot, run);
  }

  @Override
  public Fate follow(Fate fate) {
    return fate.edited(path, Fate.Outcome.REPLACED)
        .mentioning(path, table.entries().stream().map(entry -> entry.value));
  }

  @Override
  public Stream<Write> writes() {
    return table.entries().stream()
        .flatMap(entry -> Stream.ofNullable(entry.replacement))
        .flatMap(value -> Write.of(origin, path, value).skip(1));
  }
}
