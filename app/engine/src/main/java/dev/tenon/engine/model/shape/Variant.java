package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Schema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One concrete shape that values of one kind may take.
 *
 * @param term what holds for certain, the chosen options included
 * @param merged the choices that were left open, because settling them would make too many shapes
 * @param settled the choices that were split into separate variants
 */
public record Variant(Kind kind, Term term, List<Choice> merged, List<Choice> settled) {

  /** The term's schemas, then those of every open option, however deeply nested. */
  public Set<Schema> parts() {
    if (merged.isEmpty()) {
      return term.schemas();
    }
    Set<Schema> parts = new LinkedHashSet<>(term.schemas());
    Set<Term> seen = new HashSet<>();
    Deque<Choice> open = new ArrayDeque<>(merged);
    for (Choice choice = open.poll(); choice != null; choice = open.poll()) {
      for (Term option : choice.options()) {
        if (seen.add(option)) {
          parts.addAll(option.schemas());
          open.addAll(Choice.in(option));
        }
      }
    }
    return parts;
  }

  /** The members that must be present. */
  public Set<String> required() {
    Set<String> required = required(term);
    for (Choice choice : merged) {
      Set<String> common = required(choice.options().get(0));
      choice.options().forEach(option -> common.retainAll(required(option)));
      required.addAll(common);
    }
    return required;
  }

  static Set<String> required(Term term) {
    Set<String> required = new LinkedHashSet<>();
    term.atoms().forEach(atom -> required.addAll(atom.keywords().objects().required()));
    return required;
  }
}
