package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Contract;
import dev.tenon.api.Difference;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Compares business rules by their definitions. What a rule accepts is known only to its plugin.
 */
public final class ChangedRules {
  private static final Set<String> WORDING = Set.of("message", "title", "description");

  private ChangedRules() {}

  /** The ids of the target's rules that the source lacks, or defines in another way. */
  public static List<String> newIn(Contract target, Contract source) {
    Map<String, String> known = meanings(source);
    return meanings(target).entrySet().stream()
        .filter(rule -> !rule.getValue().equals(known.get(rule.getKey())))
        .map(Map.Entry::getKey)
        .toList();
  }

  static void check(Contract old, Contract next, ContractChanges found) {
    Map<String, String> before = meanings(old);
    Map<String, String> after = meanings(next);
    int index = 0;
    for (Map.Entry<String, String> rule : after.entrySet()) {
      String pointer = "/rules/" + index++;
      String subject = "the rule " + Wording.quote(rule.getKey());
      if (!before.containsKey(rule.getKey())) {
        found.add(pointer, "added_rule", Difference.Effect.TIGHTENED, subject + " is new");
      } else if (!rule.getValue().equals(before.get(rule.getKey()))) {
        found.add(
            pointer,
            "changed_rule",
            Difference.Effect.CHANGED,
            subject + " is defined in another way");
      }
    }
    index = 0;
    for (String id : before.keySet()) {
      String pointer = "/rules/" + index++;
      if (!after.containsKey(id)) {
        found.add(
            pointer,
            "removed_rule",
            Difference.Effect.LOOSENED,
            "the rule " + Wording.quote(id) + " is gone");
      }
    }
  }

  private static Map<String, String> meanings(Contract contract) {
    Map<String, String> meanings = new LinkedHashMap<>();
    for (JsonObject rule : contract.rules().getValuesAs(JsonObject.class)) {
      meanings.put(rule.getString("id"), Trees.key(wordless(rule)));
    }
    return meanings;
  }

  /** A rule's definition without the words that are meant for people. */
  public static JsonObject wordless(JsonObject rule) {
    Map<String, JsonValue> members = new HashMap<>(rule);
    members.keySet().removeAll(WORDING);
    return Trees.object(members);
  }
}
