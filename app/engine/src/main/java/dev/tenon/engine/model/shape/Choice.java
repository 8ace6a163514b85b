package dev.tenon.engine.model.shape;

import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Options of which a value must satisfy at least one: a union, a conditional or a dependency.
 *
 * @param owner the schema whose keyword it is; null if it arose from merging
 */
public record Choice(@Nullable Schema owner, String keyword, List<Term> options) {

  /** The choices that a term leaves open. */
  public static List<Choice> in(Term term) {
    return term.choices();
  }

  /** Works them out, given those of so many of the first atoms. */
  static List<Choice> find(Term term, int atoms, List<Choice> known) {
    List<Choice> choices = new ArrayList<>(known);
    int position = 0;
    for (Schema atom : term.atoms()) {
      if (position++ >= atoms) {
        addChoices(atom, choices);
      }
    }
    term.alternatives()
        .forEach(options -> choices.add(new Choice(null, "anyOf", List.copyOf(options))));
    return List.copyOf(choices);
  }

  private static void addChoices(Schema atom, List<Choice> choices) {
    Keywords.Logic logic = atom.keywords().logic();
    if (!logic.anyOf().isEmpty()) {
      choices.add(
          new Choice(atom, "anyOf", logic.anyOf().stream().map(Term::of).distinct().toList()));
    }
    if (!logic.oneOf().isEmpty()) {
      choices.add(
          new Choice(atom, "oneOf", logic.oneOf().stream().map(Term::of).distinct().toList()));
    }
    Schema condition = logic.condition();
    if (condition != null && (logic.then() != null || logic.otherwise() != null)) {
      choices.add(
          new Choice(
              atom,
              "if",
              List.of(
                  Term.of(condition).and(Term.of(logic.then())),
                  Term.not(condition).and(Term.of(logic.otherwise())))));
    }
    for (Keywords.DependentSchema dependent : logic.dependents()) {
      choices.add(
          new Choice(
              atom, dependent.schema().holder(), List.of(Term.of(dependent.schema()), Term.ANY)));
    }
  }

  Choice with(List<Term> remaining) {
    return new Choice(owner, keyword, remaining);
  }

  public boolean isUnion() {
    return keyword.equals("anyOf") || keyword.equals("oneOf");
  }

  /** Every variant of a wide union holds the union, so hashing all options would be quadratic. */
  @Override
  public int hashCode() {
    return Objects.hash(owner, keyword, options.size(), options.isEmpty() ? null : options.get(0));
  }
}
