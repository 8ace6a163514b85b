package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;

/**
 * Replaces listed values and leaves the others. The tables are keyed by {@link Trees#key}.
 *
 * @param olds for each new value, every old one that becomes it
 */
record MapValues(
    String origin, Route path, Map<String, JsonValue> news, Map<String, List<JsonValue>> olds)
    implements Step {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return path.change(
        root,
        spot,
        run,
        (value, at) -> {
          run.applies(this);
          JsonValue replacement = news.get(key(value, at, run));
          return replacement == null ? value : Gauge.fit(replacement, at, run);
        });
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return path.change(root, spot, run, (value, at) -> restore(value, at, run));
  }

  private JsonValue restore(JsonValue value, Spot spot, Run run) {
    String key = key(value, spot, run);
    List<JsonValue> candidates = olds.get(key);
    if (candidates == null) {
      if (news.containsKey(key)) {
        run.suspectLoss(spot, "would come back as another value");
      }
      return value;
    }
    if (candidates.size() > 1) {
      throw run.ambiguity(spot);
    }
    if (!news.containsKey(key) && run.keeps(key, spot)) {
      return value;
    }
    return Gauge.fit(candidates.get(0), spot, run);
  }

  private static String key(JsonValue value, Spot spot, Run run) {
    // Earlier steps may have grown a container, and its key is as long as its text.
    String key = Trees.key(Kind.of(value).isContainer() ? Gauge.fit(value, spot, run) : value);
    run.spend(
        value instanceof JsonNumber number
            ? Scale.cost(number.bigDecimalValue().precision())
            : 2 + key.length() / 4);
    return key;
  }

  @Override
  public Fate follow(Fate fate) {
    return fate.edited(path, Fate.Outcome.REPLACED);
  }
}
