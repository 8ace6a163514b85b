package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Spelling;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The keys that a contract names, as far as one instance's errors have needed them. */
final class Vocabulary {
  private final Budget budget;
  private final Map<Schema, Set<String>> names = new HashMap<>();
  private int suggestionsLeft;
  private @Nullable Removal lastRemoval;

  /** Only the first few unknown keys are worth comparing with every name. */
  Vocabulary(int suggestions, Budget budget) {
    this.suggestionsLeft = suggestions;
    this.budget = budget;
  }

  /** The keys that this schema, or any that applies with it, spells out. */
  Set<String> namedBy(Schema schema) {
    Keywords.ObjectRules rules = schema.keywords().objects();
    if (schema.keywords().inPlace().isEmpty()
        && rules.dependents().isEmpty()
        && rules.properties().keySet().containsAll(rules.required())) {
      budget.spend(rules.required().size());
      return rules.properties().keySet();
    }
    return names.computeIfAbsent(
        schema,
        key -> {
          Set<String> named = new LinkedHashSet<>();
          for (Schema each : schema.inPlaceClosure()) {
            Set<String> own = each.keywords().objects().named();
            budget.spend(5L + 5L * own.size());
            named.addAll(own);
          }
          return named;
        });
  }

  /** Words the error for a key that a closed object has no room for. */
  Supplier<String> unknownMember(String key, Schema schema, String keyword) {
    Keywords.ObjectRules rules = schema.keywords().objects();
    Set<String> declared =
        keyword.equals("additionalProperties") ? rules.properties().keySet() : namedBy(schema);
    Set<String> offered = declared.contains(key) ? Set.of() : declared;
    Optional<String> nearest =
        suggestionsLeft-- > 0 ? Spelling.nearest(key, offered) : Optional.empty();
    if (nearest.isPresent()) {
      return () ->
          "is not an allowed member; did you mean " + JsonWriter.quote(nearest.get()) + "?";
    }
    if (lastRemoval == null || !lastRemoval.isFor(schema, keyword, offered)) {
      lastRemoval =
          new Removal(schema, keyword, offered.size(), Once.of(() -> removal(offered, rules)));
    }
    return lastRemoval.message;
  }

  private static String removal(Set<String> names, Keywords.ObjectRules rules) {
    List<String> allowed = new ArrayList<>();
    if (!names.isEmpty()) {
      allowed.add(Wording.names(names, "or"));
    }
    rules
        .patterns()
        .forEach(
            each ->
                allowed.add("a key that matches " + Wording.shortened(each.pattern().source())));
    return "is not an allowed member; remove it"
        + (allowed.isEmpty() ? "" : " or use " + Wording.list(allowed, "or"));
  }

  /** Unknown keys come in runs, and one wording serves a run. */
  private record Removal(Schema schema, String keyword, int offered, Supplier<String> message) {
    boolean isFor(Schema other, String otherKeyword, Set<String> names) {
      return schema.equals(other) && keyword.equals(otherKeyword) && offered == names.size();
    }
  }
}
