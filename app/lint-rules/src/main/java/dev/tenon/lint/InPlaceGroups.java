package dev.tenon.lint;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.SchemaView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Groups the schemas that references, combinators and conditionals may apply to one value. */
final class InPlaceGroups {
  private InPlaceGroups() {}

  /** Each of the contract's schemas is in one group. */
  static List<List<SchemaView>> of(LintContext context) {
    Map<SchemaView, List<SchemaView>> neighbours = new HashMap<>();
    for (SchemaView schema : context.schemas()) {
      for (SchemaView part : schema.inPlace()) {
        neighbours.computeIfAbsent(schema, key -> new ArrayList<>()).add(part);
        neighbours.computeIfAbsent(part, key -> new ArrayList<>()).add(schema);
      }
    }
    Set<SchemaView> seen = new HashSet<>();
    List<List<SchemaView>> groups = new ArrayList<>();
    for (SchemaView first : context.schemas()) {
      if (seen.add(first)) {
        List<SchemaView> group = new ArrayList<>(List.of(first));
        for (int index = 0; index < group.size(); index++) {
          neighbours.getOrDefault(group.get(index), List.of()).stream()
              .filter(seen::add)
              .forEach(group::add);
        }
        groups.add(group);
      }
    }
    return groups;
  }
}
