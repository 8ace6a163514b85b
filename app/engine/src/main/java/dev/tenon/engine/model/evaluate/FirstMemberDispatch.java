package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.base.json.KeyTable;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.KnownKey;
import dev.tenon.engine.base.limits.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one branch of a union that an object can match, from its first member alone. That saves
 * buffering it. A model that keeps the schema's order writes the tag first.
 */
record FirstMemberDispatch(KeyTable<Clue> clues) {

  /** What a first member tells. */
  private static final class Clue extends KnownKey {
    /** With no discriminator, the branch that has this key, which all the others bar. */
    final @Nullable CheckNode owner;

    /** For a discriminator, the branch for each string that all the others bar. */
    final Map<String, CheckNode> byTag;

    Clue(String name, @Nullable CheckNode owner, Map<String, CheckNode> byTag) {
      super(name);
      this.owner = owner;
      this.byTag = byTag;
    }
  }

  static @Nullable FirstMemberDispatch of(
      List<CheckNode> branches, List<Discriminator> tags, Budget budget) {
    List<Clue> clues = new ArrayList<>();
    tags.forEach(tag -> clues.add(new Clue(tag.name(), null, tag.soleBranches())));
    clues.removeIf(clue -> clue.byTag.isEmpty());
    if (tags.isEmpty()) {
      byKey(branches, budget).forEach((name, owner) -> clues.add(new Clue(name, owner, Map.of())));
    }
    return clues.isEmpty() ? null : new FirstMemberDispatch(new KeyTable<>(clues));
  }

  private static Map<String, CheckNode> byKey(List<CheckNode> branches, Budget budget) {
    Map<String, CheckNode> owners = new HashMap<>();
    Set<String> shared = new HashSet<>();
    for (CheckNode branch : branches) {
      Set<String> keys = onlyKeys(branch);
      if (keys == null) {
        return Map.of();
      }
      budget.spend(5L * keys.size());
      keys.stream().filter(key -> owners.put(key, branch) != null).forEach(shared::add);
    }
    owners.keySet().removeAll(shared);
    return owners;
  }

  private static @Nullable Set<String> onlyKeys(CheckNode branch) {
    for (Check check : branch.checks(Kind.OBJECT)) {
      if (check instanceof MembersCheck members && members.onlyKeys() != null) {
        return members.onlyKeys();
      }
    }
    return null;
  }

  @Nullable CheckNode onlyBranch(Cursor object) {
    Clue clue = object.peekKey(clues);
    if (clue == null || clue.owner != null) {
      return clue == null ? null : clue.owner;
    }
    String tag = object.peekString();
    return tag == null ? null : clue.byTag.get(tag);
  }
}
