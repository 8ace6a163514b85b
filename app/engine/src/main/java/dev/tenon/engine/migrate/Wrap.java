package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;

/** Puts a value in a list, or takes the only one out: {@code wrap} and {@code unwrap}. */
record Wrap(String origin, Route path, boolean wrapsUpward) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return apply(wrapsUpward, root, spot, run);
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return apply(!wrapsUpward, root, spot, run);
  }

  @Override
  public boolean movesRoot() {
    return path.isRoot();
  }

  private JsonValue apply(boolean wrap, JsonValue root, Spot spot, Run run) {
    return path.change(
        root,
        spot,
        run,
        (value, at) -> {
          if (wrap) {
            run.spend(Containers.NEW_COST);
            return Gauge.fit(Trees.array().add(value).build(), at, run);
          }
          if (value instanceof JsonArray list && list.size() == 1) {
            return list.get(0);
          }
          throw run.failure(at, "must be an array of exactly one item");
        });
  }

  @Override
  public Fate follow(Fate fate) {
    return follow(wrapsUpward, fate);
  }

  @Override
  public Fate followBack(Fate fate) {
    return follow(!wrapsUpward, fate);
  }

  private Fate follow(boolean wrap, Fate fate) {
    if (!fate.isWithin(path)) {
      return fate.edited(path, Fate.Outcome.INTACT);
    }
    if (wrap) {
      return fate.below(path.length()).under(path.then("0").tokens());
    }
    if (fate.isAt(path)) {
      return fate.atLeast(Fate.Outcome.UNPACKED);
    }
    return fate.isWithin(path.then("0")) || fate.isWithin(path.then(Fate.EVERY))
        ? fate.below(path.length() + 1).under(path.tokens())
        : fate.atLeast(Fate.Outcome.UNKNOWN);
  }
}
