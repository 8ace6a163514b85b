package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Trees;
import jakarta.json.JsonValue;

/** Drops a member that is null. The reverse writes null, which the older version may require. */
record NullToAbsent(String origin, Route path) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return path.edit(
        root,
        spot,
        run,
        (member, at) -> {
          if (member == null) {
            run.mayNotReturn();
          } else {
            run.applies(this);
          }
          return Trees.isNull(member) ? null : member;
        });
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return path.edit(
        root,
        spot,
        run,
        (member, at) -> {
          if (Trees.isNull(member)) {
            run.suspectLoss(at, "would come back absent");
          }
          return member == null ? JsonValue.NULL : member;
        });
  }

  @Override
  public Fate follow(Fate fate) {
    return fate.edited(path, fate.isAt(path) ? Fate.Outcome.EDITED_INSIDE : Fate.Outcome.INTACT);
  }
}
