package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Schema;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys that a contract names, as far as one instance's errors have needed them. */
final class DeclaredKeys {
  /** A node keeps this many names for good. Keeping any number could take a square of memory. */
  private static final int FEW = 64;

  private final Budget budget;
  private @Nullable Map<CheckNode, Set<String>> many;

  DeclaredKeys(Budget budget) {
    this.budget = budget;
  }

  /** The keys that this node's schema, or any that applies with it, spells out. */
  Set<String> namedBy(CheckNode node) {
    Set<String> known = node.names != null || many == null ? node.names : many.get(node);
    if (known != null) {
      return known;
    }
    Set<String> named = new LinkedHashSet<>();
    for (Schema each : node.schema.inPlaceClosure()) {
      Set<String> own = each.keywords().objects().named();
      budget.spend(5L + 5L * own.size());
      named.addAll(own);
    }
    Set<String> declared = node.schema.keywords().objects().properties().keySet();
    if (named.size() == declared.size() || named.size() <= FEW) {
      node.names = named.size() == declared.size() ? declared : named;
    } else {
      many = many == null ? new HashMap<>() : many;
      many.put(node, named);
    }
    return named;
  }
}
