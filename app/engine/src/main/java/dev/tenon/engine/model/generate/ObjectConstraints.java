package dev.tenon.engine.model.generate;

import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What all of a term's atoms demand of an object, gathered once for the many that are built.
 *
 * @param dependents the members that each trigger brings with it
 * @param general the atoms that can fail an object which has none of their {@code properties}
 */
record ObjectConstraints(
    Set<String> required,
    Map<String, List<String>> dependents,
    SizeRange size,
    List<Schema> general) {

  static ObjectConstraints of(Term term) {
    Set<String> required = new LinkedHashSet<>();
    Map<String, List<String>> dependents = new HashMap<>();
    SizeRange size = SizeRange.ANY;
    List<Schema> general = new ArrayList<>();
    for (Schema atom : term.atoms()) {
      Keywords.ObjectRules rules = atom.keywords().objects();
      required.addAll(rules.required());
      for (Keywords.DependentNames each : rules.dependents()) {
        dependents.computeIfAbsent(each.trigger(), key -> new ArrayList<>()).addAll(each.names());
      }
      size = size.and(rules.size());
      if (!atom.keywords().judgesObjectsByPropertiesAlone()) {
        general.add(atom);
      }
    }
    return new ObjectConstraints(required, dependents, size, general);
  }

  List<String> neededWith(String trigger) {
    return dependents.getOrDefault(trigger, List.of());
  }
}
