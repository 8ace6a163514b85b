package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.TagValues;
import jakarta.json.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises choices that one member's value decides. */
public final class Tags {
  /**
   * What keeps the options of a union apart, for one kind of value.
   *
   * @param tags members whose value tells the options apart, provided that it is there
   */
  public record Separation(boolean certain, List<String> tags) {}

  private Tags() {}

  /** The members that have listed values in every option, and no value in two. */
  static List<String> of(List<Term> options, TypeInference typing, Budget budget) {
    return options.get(0).atoms().stream()
        .flatMap(atom -> atom.keywords().objects().properties().keySet().stream())
        .filter(
            name -> {
              ChildTerms descent = ChildTerms.toMember(name, true, typing, budget);
              return TagValues.areDistinct(
                  options, option -> typing.literals(descent.from(option, List.of())));
            })
        .toList();
  }

  public static Separation separation(
      List<Term> options,
      Kind kind,
      BiPredicate<Term, String> requires,
      TypeInference typing,
      Budget budget) {
    List<Term> rivals =
        options.stream().filter(option -> typing.allowed(option).has(kind)).toList();
    if (rivals.size() < 2 || TagValues.areDistinct(rivals, typing::literals)) {
      return new Separation(true, List.of());
    }
    List<String> tags = kind == Kind.OBJECT ? of(rivals, typing, budget) : List.of();
    // One option may do without the tag: any other that the value satisfies requires it.
    return new Separation(
        tags.stream()
            .anyMatch(tag -> rivals.stream().filter(each -> !requires.test(each, tag)).count() < 2),
        tags);
  }

  /** Whether types, literals and required tags show that no value satisfies two of the options. */
  public static boolean cannotOverlap(List<Term> options, TypeInference typing, Budget budget) {
    BiPredicate<Term, String> requires = (option, name) -> Variant.required(option).contains(name);
    return Stream.of(Kind.values())
        .allMatch(kind -> separation(options, kind, requires, typing, budget).certain());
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
