package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.Key;
import dev.tenon.engine.json.KeyTable;
import dev.tenon.engine.json.Kind;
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
record Shortcut(KeyTable<Clue> clues) {

  /** What a first member tells. */
  private static final class Clue extends Key {
    /** With no discriminator, the branch that has this key, which all the others bar. */
    final @Nullable Node owner;

    /** For a discriminator, the branch for each string that all the others bar. */
    final Map<String, Node> byTag;

    Clue(String name, @Nullable Node owner, Map<String, Node> byTag) {
      super(name);
      this.owner = owner;
      this.byTag = byTag;
    }
  }

  static @Nullable Shortcut of(List<Node> branches, List<Discriminator> tags, Budget budget) {
    List<Clue> clues = new ArrayList<>();
    tags.forEach(tag -> clues.add(new Clue(tag.name(), null, tag.soleBranches())));
    clues.removeIf(clue -> clue.byTag.isEmpty());
    if (tags.isEmpty()) {
      byKey(branches, budget).forEach((name, owner) -> clues.add(new Clue(name, owner, Map.of())));
    }
    return clues.isEmpty() ? null : new Shortcut(new KeyTable<>(clues));
  }

  private static Map<String, Node> byKey(List<Node> branches, Budget budget) {
    Map<String, Node> owners = new HashMap<>();
    Set<String> shared = new HashSet<>();
    for (Node branch : branches) {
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

  private static @Nullable Set<String> onlyKeys(Node branch) {
    for (Check check : branch.checks(Kind.OBJECT)) {
      if (check instanceof MembersCheck members && members.onlyKeys() != null) {
        return members.onlyKeys();
      }
    }
    return null;
  }

  @Nullable Node onlyBranch(Cursor object) {
    Clue clue = object.peekKey(clues);
    if (clue == null || clue.owner != null) {
      return clue == null ? null : clue.owner;
    }
    String tag = object.peekString();
    return tag == null ? null : clue.byTag.get(tag);
  }
}
