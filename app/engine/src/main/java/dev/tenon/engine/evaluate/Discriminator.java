package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A member whose listed values tell the branches of a union apart.
 *
 * @param values all that some branch lists
 * @param listing the branches that list each value, by its key
 * @param silent the branches that list no values for it
 */
record Discriminator(
    String name,
    List<JsonValue> values,
    Map<String, List<Node>> listing,
    List<Node> silent,
    List<Node> all) {

  /** The discriminators of these branches, those that the most branches use first. */
  static List<Discriminator> of(List<Node> branches, Budget budget) {
    Map<String, Map<Node, List<JsonValue>>> listed = new LinkedHashMap<>();
    for (Node branch : branches) {
      for (Schema part : branch.schema.conjuncts()) {
        budget.spend(1);
        part.keywords()
            .objects()
            .properties()
            .forEach(
                (name, member) -> {
                  for (Schema rule : member.conjuncts()) {
                    budget.spend(2);
                    List<JsonValue> literals = rule.keywords().literals();
                    if (literals != null) {
                      listed
                          .computeIfAbsent(name, key -> new LinkedHashMap<>())
                          .merge(branch, literals, (a, b) -> a.size() <= b.size() ? a : b);
                    }
                  }
                });
      }
    }
    return listed.entrySet().stream()
        .filter(member -> member.getValue().size() > 1)
        .map(member -> of(member.getKey(), member.getValue(), branches, budget))
        .filter(Discriminator::separates)
        .sorted(Comparator.comparingInt(each -> each.silent.size()))
        .toList();
  }

  private static Discriminator of(
      String name, Map<Node, List<JsonValue>> listed, List<Node> branches, Budget budget) {
    Map<String, JsonValue> values = new LinkedHashMap<>();
    Map<String, List<Node>> listing = new HashMap<>();
    List<Node> silent = new ArrayList<>();
    for (Node branch : branches) {
      List<JsonValue> literals = listed.get(branch);
      budget.spend(literals == null ? 1 : 10L * literals.size());
      if (literals == null) {
        silent.add(branch);
        continue;
      }
      Set<String> own = new HashSet<>();
      for (JsonValue literal : literals) {
        String key = Trees.key(literal);
        if (own.add(key)) {
          values.putIfAbsent(key, literal);
          listing.computeIfAbsent(key, absent -> new ArrayList<>()).add(branch);
        }
      }
    }
    return new Discriminator(name, List.copyOf(values.values()), listing, silent, branches);
  }

  private boolean separates() {
    return listing.values().stream().anyMatch(some -> some.size() + silent.size() < all.size());
  }

  /** The branches that the object may still match. */
  List<Node> possible(JsonObject object) {
    List<Node> listed = listed(object);
    if (listed == null) {
      return all;
    }
    return silent.isEmpty() ? listed : Stream.concat(listed.stream(), silent.stream()).toList();
  }

  /** Those of the branches that the object was most likely meant for. */
  List<Node> narrow(List<Node> branches, JsonObject object) {
    List<Node> listed = listed(object);
    if (listed == null) {
      return branches;
    }
    List<Node> meant = listed.isEmpty() ? silent : listed;
    return branches.size() == all.size()
        ? meant
        : branches.stream().filter(new HashSet<>(meant)::contains).toList();
  }

  /** The branches that list the object's value, or null if it has no scalar to go by. */
  private @Nullable List<Node> listed(JsonObject object) {
    JsonValue value = object.get(name);
    return value == null || Kind.of(value).isContainer()
        ? null
        : listing.getOrDefault(Trees.key(value), List.of());
  }
}
