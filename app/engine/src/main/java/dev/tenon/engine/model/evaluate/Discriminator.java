package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.TagValues;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A member whose listed values tell the branches of a union apart. */
record Discriminator(String name, TagValues<CheckNode> tag, List<CheckNode> all) {

  /** The discriminators of these branches, those that the most branches use first. */
  static List<Discriminator> of(List<CheckNode> branches, Budget budget) {
    Map<String, Map<CheckNode, List<JsonValue>>> listed = new LinkedHashMap<>();
    for (CheckNode branch : branches) {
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
        .sorted(Comparator.comparingInt(each -> each.tag.silent().size()))
        .toList();
  }

  private static Discriminator of(
      String name,
      Map<CheckNode, List<JsonValue>> listed,
      List<CheckNode> branches,
      Budget budget) {
    budget.spend(branches.size() + 10L * listed.values().stream().mapToInt(List::size).sum());
    return new Discriminator(name, TagValues.of(branches, listed::get), branches);
  }

  private boolean separates() {
    return tag.values().stream()
        .anyMatch(value -> tag.listing(value).size() + tag.silent().size() < all.size());
  }

  /** The branch for each string that all the others bar. */
  Map<String, CheckNode> soleBranches() {
    Map<String, CheckNode> sole = new HashMap<>();
    for (JsonValue value : tag.values()) {
      List<CheckNode> listing = tag.listing(value);
      if (tag.silent().isEmpty() && listing.size() == 1 && value instanceof JsonString text) {
        sole.put(text.getString(), listing.get(0));
      }
    }
    return sole;
  }

  /** The branches that the object may still match. */
  List<CheckNode> possible(JsonObject object) {
    List<CheckNode> listed = listed(object);
    if (listed == null) {
      return all;
    }
    List<CheckNode> silent = tag.silent();
    return silent.isEmpty() ? listed : Stream.concat(listed.stream(), silent.stream()).toList();
  }

  /** Those of the branches that the object was most likely meant for. */
  List<CheckNode> narrow(List<CheckNode> branches, JsonObject object) {
    List<CheckNode> listed = listed(object);
    if (listed == null) {
      return branches;
    }
    List<CheckNode> meant = listed.isEmpty() ? tag.silent() : listed;
    return branches.size() == all.size()
        ? meant
        : branches.stream().filter(new HashSet<>(meant)::contains).toList();
  }

  /** The branches that list the object's value, or null if it has no scalar to go by. */
  private @Nullable List<CheckNode> listed(JsonObject object) {
    JsonValue value = object.get(name);
    return value == null || Kind.of(value).isContainer() ? null : tag.listing(value);
  }
}
