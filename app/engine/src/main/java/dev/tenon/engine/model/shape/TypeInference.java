package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.PatternIndex;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the types of terms, and remembers them for the length of one operation. */
public final class TypeInference {
  private final Budget budget;
  private final Map<Term, Types> allowed = new HashMap<>();
  private final Map<Term, Types> meant = new HashMap<>();

  // A wide union is part of the term of each of its branches.
  private final IdentityHashMap<Choice, Types> allowedByChoice = new IdentityHashMap<>(2);
  private final IdentityHashMap<Choice, Types> meantByChoice = new IdentityHashMap<>(2);

  private final IdentityHashMap<Keywords.ObjectRules, PatternIndex<Keywords.PatternProperty>>
      patterns = new IdentityHashMap<>(2);

  public TypeInference(Budget budget) {
    this.budget = budget;
  }

  /** Every type that a valid value may have, and perhaps more. */
  public Types allowed(Term term) {
    Types types = allowed.get(term);
    if (types == null) {
      types = own(term);
      for (Choice choice : Choice.in(term)) {
        types = types.and(any(choice, this::allowed, allowedByChoice));
      }
      allowed.put(term, types);
    }
    return types;
  }

  /**
   * The types that the author had in mind. Where none is stated, the keywords tell: a schema with
   * {@code properties} is meant for objects, although it lets a number pass.
   */
  public Types meant(Term term) {
    Types types = meant.get(term);
    if (types == null) {
      types = allowed(term);
      if (!isStated(term)) {
        Types hinted = hinted(term);
        types = types.and(hinted).isEmpty() ? types : types.and(hinted);
      }
      meant.put(term, types);
    }
    return types;
  }

  /** The patterns that may match a key, in their order. */
  public List<Keywords.PatternProperty> patternsAbout(Keywords.ObjectRules rules, String key) {
    if (rules.patterns().size() <= PatternIndex.FEW) {
      return rules.patterns();
    }
    if (!patterns.containsKey(rules)) {
      budget.spend(20L * rules.patterns().size());
      patterns.put(rules, new PatternIndex<>(rules.patterns(), Keywords.PatternProperty::pattern));
    }
    return patterns.get(rules).candidates(key, budget);
  }

  private Types hinted(Term term) {
    Types own = Types.NONE;
    for (Schema atom : term.atoms()) {
      for (Kind kind : Kind.values()) {
        own = speaksOf(atom, kind) ? own.or(Types.of(kind)) : own;
      }
    }
    Types chosen = Types.ANY;
    for (Choice choice : Choice.in(term)) {
      chosen = chosen.and(any(choice, this::meant, meantByChoice));
    }
    return chosen.equals(Types.ANY) && !own.isEmpty() ? own : chosen.or(own);
  }

  private static boolean isStated(Term term) {
    for (Schema atom : term.atoms()) {
      if (!atom.keywords().types().equals(Types.ANY) || atom.keywords().literals() != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether a schema has keywords of its own that concern only this kind of value. */
  public static boolean speaksOf(Schema atom, Kind kind) {
    Keywords keywords = atom.keywords();
    Keywords.StringRules strings = keywords.strings();
    return switch (kind) {
      case OBJECT -> !keywords.objects().isEmpty();
      case ARRAY -> !keywords.arrays().isEmpty();
      case STRING ->
          !strings.length().equals(SizeRange.ANY)
              || strings.pattern() != null
              || strings.asserted() != null;
      case NUMBER -> !keywords.numbers().isEmpty();
      case BOOLEAN, NULL -> false;
    };
  }

  private Types any(
      Choice choice, Function<Term, Types> typesOf, IdentityHashMap<Choice, Types> known) {
    Types types = known.get(choice);
    budget.spend(5);
    if (types == null) {
      types = Types.NONE;
      for (Term option : choice.options()) {
        budget.spend(10);
        types = types.or(typesOf.apply(option));
      }
      known.put(choice, types);
    }
    return types;
  }

  private Types own(Term term) {
    Types types = Types.ANY;
    for (Schema atom : term.atoms()) {
      types = types.and(atom.keywords().types());
      Schema not = atom.keywords().logic().not();
      for (Kind kind : not == null ? List.<Kind>of() : whollyAllowed(Term.of(not))) {
        types = types.without(kind);
      }
    }
    List<JsonValue> literals = literals(term);
    return literals == null ? types : types.and(Types.ofAll(literals));
  }

  /** The kinds of which the term plainly allows every value. */
  private static List<Kind> whollyAllowed(Term term) {
    if (!Choice.in(term).isEmpty()) {
      return List.of();
    }
    return Stream.of(Kind.values())
        .filter(kind -> term.atoms().stream().allMatch(atom -> whollyAllows(atom, kind)))
        .toList();
  }

  /** Whether a schema, apart from its unions and references, allows every value of a kind. */
  public static boolean whollyAllows(Schema atom, Kind kind) {
    Keywords keywords = atom.keywords();
    return keywords.types().and(Types.of(kind)).equals(Types.of(kind))
        && keywords.literals() == null
        && keywords.logic().not() == null
        && !speaksOf(atom, kind);
  }

  /** The values that every listing atom lists, in the first one's order; null if none lists any. */
  public @Nullable List<JsonValue> literals(Term term) {
    List<JsonValue> common = null;
    for (Schema atom : term.atoms()) {
      List<JsonValue> listed = atom.keywords().literals();
      if (listed != null) {
        budget.spend(10L * listed.size());
        if (common == null) {
          common = listed;
        } else {
          Set<String> keys = listed.stream().map(Trees::key).collect(Collectors.toSet());
          common = common.stream().filter(value -> keys.contains(Trees.key(value))).toList();
        }
      }
    }
    return common;
  }
}
