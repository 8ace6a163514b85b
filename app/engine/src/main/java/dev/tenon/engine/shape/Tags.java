package dev.tenon.engine.shape;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Recognises choices that one member's value decides. */
public final class Tags {
  private Tags() {}

  /** Whether some member has listed values in every option, and no value in two. */
  public static boolean areExclusive(List<Term> options, Typing typing, Budget budget) {
    return haveTag(options, name -> true, typing, budget);
  }

  private static boolean haveTag(
      List<Term> options, Predicate<String> eligible, Typing typing, Budget budget) {
    for (Schema atom : options.get(0).atoms()) {
      for (String name : atom.keywords().objects().properties().keySet()) {
        Descent descent = Descent.toMember(name, true, typing, budget);
        if (eligible.test(name)
            && listDistinctValues(options, option -> descent.from(option, List.of()), typing)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether no value can satisfy two of the options, as far as types, literals and required tags
   * show.
   */
  public static boolean cannotOverlap(List<Term> options, Typing typing, Budget budget) {
    for (Kind kind : Kind.values()) {
      List<Term> rivals =
          options.stream().filter(option -> typing.allowed(option).has(kind)).toList();
      if (rivals.size() > 1
          && !listDistinctValues(rivals, option -> option, typing)
          && !(kind == Kind.OBJECT
              && haveTag(
                  rivals,
                  name -> rivals.stream().allMatch(rival -> Variant.required(rival).contains(name)),
                  typing,
                  budget))) {
        return false;
      }
    }
    return true;
  }

  private static boolean listDistinctValues(
      List<Term> options, UnaryOperator<Term> part, Typing typing) {
    Set<String> seen = new HashSet<>();
    for (Term option : options) {
      List<JsonValue> values = typing.literals(part.apply(option));
      if (values == null || !values.stream().map(Trees::key).distinct().allMatch(seen::add)) {
        return false;
      }
    }
    return true;
  }

  static boolean decidesOnOneMember(Choice conditional) {
    return conditional.options().stream()
        .flatMap(option -> option.barred().stream())
        .anyMatch(condition -> testedMember(condition) != null);
  }

  /** What a member cannot be, because the term bars a condition that looks at that member alone. */
  public static Term excluded(Term object, String name) {
    Term excluded = Term.ANY;
    for (Schema condition : object.barred()) {
      Map.Entry<String, Schema> tested = testedMember(condition);
      if (tested != null && tested.getKey().equals(name)) {
        excluded = excluded.and(Term.not(tested.getValue()));
      }
    }
    return excluded;
  }

  /** The member that a condition compares with listed values, if it does nothing else. */
  private static Map.@Nullable Entry<String, Schema> testedMember(Schema condition) {
    if (!(condition.source() instanceof JsonObject text)
        || !Set.of("type", "properties", "required").containsAll(text.keySet())) {
      return null;
    }
    Keywords.ObjectRules rules = condition.keywords().objects();
    return rules.named().size() == 1 && condition.keywords().types().has(Kind.OBJECT)
        ? rules.properties().entrySet().stream()
            .filter(member -> member.getValue().keywords().literals() != null)
            .findFirst()
            .orElse(null)
        : null;
  }
}
