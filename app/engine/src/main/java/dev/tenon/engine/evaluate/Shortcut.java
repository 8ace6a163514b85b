package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one branch of a union that an object can match, from its first member alone. That saves
 * buffering it. A model that keeps the schema's order writes the tag first.
 *
 * @param byKey with no discriminator, the branch for each key that all the others bar
 * @param byTag for each discriminator, the branch for each string that all the others bar
 */
record Shortcut(Map<String, Node> byKey, Map<String, Map<String, Node>> byTag) {

  static @Nullable Shortcut of(List<Node> branches, List<Discriminator> tags, Budget budget) {
    Map<String, Map<String, Node>> byTag = new HashMap<>();
    for (Discriminator tag : tags) {
      for (JsonValue value : tag.silent().isEmpty() ? tag.values() : List.<JsonValue>of()) {
        List<Node> listing = tag.listing().getOrDefault(Trees.key(value), List.of());
        if (listing.size() == 1 && value instanceof JsonString text) {
          byTag
              .computeIfAbsent(tag.name(), name -> new HashMap<>())
              .put(text.getString(), listing.get(0));
        }
      }
    }
    Map<String, Node> byKey = tags.isEmpty() ? byKey(branches, budget) : Map.of();
    return byKey.isEmpty() && byTag.isEmpty() ? null : new Shortcut(byKey, byTag);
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
    String key = object.peekKey();
    Map<String, Node> tagged = key == null ? null : byTag.get(key);
    if (tagged == null) {
      return key == null ? null : byKey.get(key);
    }
    String tag = object.peekString();
    return tag == null ? null : tagged.get(tag);
  }
}
