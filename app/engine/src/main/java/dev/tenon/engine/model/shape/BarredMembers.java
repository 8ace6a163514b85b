package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Works out which members an object cannot have, from the schemas that only require some. */
public final class BarredMembers {
  private static final Set<String> PLAIN = Set.of("required", "type", "title", "description");

  private BarredMembers() {}

  /** What an option of a {@code oneOf} also means: that those which only require members fail. */
  static Term withoutRivals(Choice choice, Term option) {
    Schema owner = choice.owner();
    if (owner == null || !choice.keyword().equals("oneOf")) {
      return option;
    }
    return owner.keywords().logic().oneOf().stream()
        .filter(rival -> onlyRequires(rival) && !Term.of(rival).equals(option))
        .map(Term::not)
        .reduce(option, Term::and);
  }

  /** The members that, beside the required ones, would satisfy a schema that must fail. */
  public static Set<String> of(Term term, Set<String> required) {
    List<Schema> failing = new ArrayList<>(term.barred());
    for (Schema atom : term.atoms()) {
      Schema not = atom.keywords().logic().not();
      if (not != null) {
        failing.addAll(
            hasOnly(not, Set.of("anyOf")) ? not.keywords().logic().anyOf() : List.of(not));
      }
    }
    Set<String> barred = new HashSet<>();
    for (Schema schema : failing) {
      Set<String> missing = new HashSet<>(schema.keywords().objects().required());
      missing.removeAll(required);
      if (missing.size() == 1 && onlyRequires(schema)) {
        barred.addAll(missing);
      }
    }
    return barred;
  }

  private static boolean onlyRequires(Schema schema) {
    return hasOnly(schema, PLAIN) && schema.keywords().types().has(Kind.OBJECT);
  }

  private static boolean hasOnly(Schema schema, Set<String> keywords) {
    return schema.source() instanceof JsonObject text && keywords.containsAll(text.keySet());
  }
}
