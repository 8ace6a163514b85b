package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which of many schemas may speak of a member, so that each key need not be put to them all. */
public final class MemberIndex {
  private final List<Schema> schemas;
  private final Map<String, List<Integer>> naming = new HashMap<>();

  /** Those that may speak of keys which they do not name. */
  private final List<Integer> general = new ArrayList<>();

  public MemberIndex(Collection<Schema> all, Budget budget) {
    this.schemas = List.copyOf(all);
    for (int position = 0; position < schemas.size(); position++) {
      Keywords.ObjectRules rules = schemas.get(position).keywords().objects();
      budget.spend(5L + 5L * rules.properties().size());
      if (rules.patterns().isEmpty() && rules.additional() == null && rules.unevaluated() == null) {
        for (String key : rules.properties().keySet()) {
          naming.computeIfAbsent(key, any -> new ArrayList<>(1)).add(position);
        }
      } else {
        general.add(position);
      }
    }
  }

  /** In their order. */
  public List<Schema> about(String key) {
    return Stream.concat(naming.getOrDefault(key, List.of()).stream(), general.stream())
        .sorted()
        .map(schemas::get)
        .toList();
  }
}
