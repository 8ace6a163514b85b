package dev.tenon.engine.model.evaluate;

import dev.tenon.api.Code;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.evaluate.RelevantSchemas.Relevance;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Keywords.ObjectRules;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.MemberIndex;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the members of a valid answer that its schema tolerates but never declares. A tool ignores
 * them, and so runs without the flag that the model meant to set.
 */
public final class UndeclaredMembers {
  /** Which of them are errors. */
  public enum Policy {
    NONE,
    /** Those that differ from an absent, declared one only in case, underscores or hyphens. */
    MISSPELT,
    /** All, in an object that lists properties and is silent about others. */
    ALL
  }

  /** Up to this many schemas or keys, trying each pair costs less than an index. */
  private static final int FEW = 8;

  private final Evaluator evaluator;
  private final Policy policy;
  private final BooleanSupplier wasOffered;
  private @Nullable Boolean offered;
  private final boolean revealKeys;
  private final Budget budget;
  private @Nullable TypeInference typing;
  private final List<PlacedError> findings = new ArrayList<>();

  private UndeclaredMembers(
      Evaluator evaluator,
      Policy policy,
      BooleanSupplier wasOffered,
      boolean revealKeys,
      Budget budget) {
    this.wasOffered = wasOffered;
    this.evaluator = evaluator;
    this.policy = policy;
    this.revealKeys = revealKeys;
    this.budget = budget;
  }

  /**
   * The errors, up to one more than a rejection lists.
   *
   * @param wasOffered whether the answer fits the schema that the model saw. If so, that schema has
   *     merged the branches of a union, and the model may give a member of another branch
   */
  public static List<PlacedError> in(
      JsonValue answer,
      Evaluator evaluator,
      Policy policy,
      BooleanSupplier wasOffered,
      boolean revealKeys,
      Budget budget) {
    if (policy == Policy.NONE || !Kind.of(answer).isContainer()) {
      return List.of();
    }
    UndeclaredMembers search =
        new UndeclaredMembers(evaluator, policy, wasOffered, revealKeys, budget);
    RelevantSchemas root = new RelevantSchemas(evaluator, answer, budget);
    root.add(evaluator.schema(), Relevance.HOLDS);
    search.visit(answer, root.all, Place.ROOT);
    return search.findings;
  }

  private void visit(JsonValue value, Map<Schema, Relevance> schemas, Place place) {
    if (schemas.isEmpty()) {
      return;
    }
    if (value instanceof JsonObject object) {
      visitMembers(object, schemas, place);
    } else {
      visitItems(value.asJsonArray(), schemas, place);
    }
  }

  private void visitItems(JsonArray array, Map<Schema, Relevance> schemas, Place place) {
    for (int index = 0; index < array.size(); index++) {
      JsonValue item = array.get(index);
      if (!Kind.of(item).isContainer()) {
        continue;
      }
      budget.spend(schemas.size());
      RelevantSchemas inner = new RelevantSchemas(evaluator, item, budget);
      for (Map.Entry<Schema, Relevance> each : schemas.entrySet()) {
        Keywords.ArrayRules rules = each.getKey().keywords().arrays();
        inner.add(
            index < rules.prefix().size() ? rules.prefix().get(index) : rules.rest(),
            each.getValue());
        inner.add(
            rules.contains() == null ? null : rules.contains().schema(),
            each.getValue().onlyIf(false));
      }
      if (inner.all.isEmpty()) {
        schemas.forEach(
            (each, relevance) -> inner.add(each.keywords().arrays().unevaluated(), relevance));
      }
      visit(item, inner.all, place.item(index));
    }
  }

  private void visitMembers(JsonObject object, Map<Schema, Relevance> schemas, Place place) {
    MemberIndex index =
        schemas.size() > FEW && object.size() > FEW
            ? new MemberIndex(schemas.keySet(), budget)
            : null;
    List<String> undeclared = new ArrayList<>(0);
    Set<String> inOtherBranches = new HashSet<>();
    // Most members are scalars that the first schema lists, and need no more thought.
    Map.Entry<Schema, Relevance> first = schemas.entrySet().iterator().next();
    Map<String, Schema> listed =
        first.getValue() == Relevance.OTHER_BRANCH
            ? Map.of()
            : first.getKey().keywords().objects().properties();
    object.forEach(
        (key, member) -> {
          if (listed.containsKey(key) && !Kind.of(member).isContainer()) {
            budget.spend(1);
            return;
          }
          Collection<Schema> asked = index == null ? schemas.keySet() : index.about(key);
          budget.spend(asked.size());
          RelevantSchemas inner =
              Kind.of(member).isContainer() ? new RelevantSchemas(evaluator, member, budget) : null;
          boolean named = false;
          boolean matched = false;
          for (Schema each : asked) {
            ObjectRules rules = each.keywords().objects();
            List<Schema> own = declarations(rules, key);
            named |= rules.properties().containsKey(key);
            Relevance relevance = schemas.getOrDefault(each, Relevance.OTHER_BRANCH);
            if (!own.isEmpty() && relevance == Relevance.OTHER_BRANCH) {
              inOtherBranches.add(key);
            } else {
              matched |= !own.isEmpty();
            }
            if (inner != null) {
              own.forEach(schema -> inner.add(schema, relevance));
              inner.add(own.isEmpty() ? rules.additional() : null, relevance);
            }
          }
          if (!matched) {
            undeclared.add(key);
          }
          if (inner != null) {
            if (inner.all.isEmpty()) {
              asked.forEach(
                  each ->
                      inner.add(
                          each.keywords().objects().unevaluated(),
                          schemas.getOrDefault(each, Relevance.OTHER_BRANCH)));
            }
            visit(member, inner.all, named ? place.member(key) : place.entry(key));
          }
        });
    if (!undeclared.isEmpty() && findings.size() <= evaluator.maxErrors()) {
      judge(undeclared, inOtherBranches, object, schemas, place);
    }
  }

  private List<Schema> declarations(ObjectRules rules, String key) {
    List<Schema> own = new ArrayList<>(1);
    if (rules.properties().containsKey(key)) {
      own.add(rules.properties().get(key));
    }
    if (rules.patterns().isEmpty()) {
      return own;
    }
    for (Keywords.PatternProperty each : typing().patternsAbout(rules, key)) {
      if (each.pattern().find(key, budget)) {
        own.add(each.schema());
      }
    }
    return own;
  }

  private void judge(
      List<String> undeclared,
      Set<String> inOtherBranches,
      JsonObject object,
      Map<Schema, Relevance> schemas,
      Place place) {
    Schema owner = null;
    boolean otherBranchIsOpen = false;
    Set<String> absent = new LinkedHashSet<>();
    for (Map.Entry<Schema, Relevance> each : schemas.entrySet()) {
      Schema schema = each.getKey();
      if (each.getValue() == Relevance.OTHER_BRANCH) {
        otherBranchIsOpen |= welcomesOthers(schema.keywords());
        schema.keywords().objects().forEachNamed(inOtherBranches::add);
        continue;
      }
      if (welcomesOthers(schema.keywords())) {
        return;
      }
      schema.keywords().objects().forEachNamed(absent::add);
      if (owner == null
          && (each.getValue() == Relevance.HOLDS || policy == Policy.MISSPELT)
          && lists(schema, place)) {
        owner = schema;
      }
    }
    if (owner == null) {
      return;
    }
    budget.spend(10L * (absent.size() + undeclared.size()));
    undeclared.removeIf(absent::contains);
    absent.removeIf(object::containsKey);
    Map<String, String> byBareName = new HashMap<>();
    absent.forEach(name -> byBareName.putIfAbsent(Spelling.bare(name), name));
    for (String key : undeclared) {
      String meant = byBareName.get(Spelling.bare(key));
      boolean isError =
          meant != null
              || (policy == Policy.ALL
                  && !((otherBranchIsOpen || inOtherBranches.contains(key)) && isOffered()));
      if (isError && findings.size() <= evaluator.maxErrors()) {
        report(
            owner,
            place.entry(key),
            meant != null ? meant : Spelling.nearest(key, absent).orElse(null));
      }
    }
  }

  private TypeInference typing() {
    if (typing == null) {
      typing = new TypeInference(budget);
    }
    return typing;
  }

  private boolean isOffered() {
    if (offered == null) {
      offered = wasOffered.getAsBoolean();
    }
    return offered;
  }

  /** A tool with an empty list of arguments takes none. Deeper down, that spelling means "any". */
  private static boolean lists(Schema schema, Place place) {
    return !schema.keywords().objects().properties().isEmpty()
        || (place.equals(Place.ROOT) && schema.annotation("properties") != null);
  }

  /** A misspelt key is an error even where any member may stand, but not among a map's keys. */
  private boolean welcomesOthers(Keywords keywords) {
    ObjectRules rules = keywords.objects();
    Schema others = rules.additional() != null ? rules.additional() : rules.unevaluated();
    return keywords.literals() != null
        || (others != null
            && !typing().allowed(Term.of(others)).isEmpty()
            && (policy == Policy.ALL || !Term.of(others).isAny()));
  }

  private void report(Schema owner, Place place, @Nullable String meant) {
    findings.add(
        new PlacedError(
            place,
            new Violation(
                Code.SCHEMA_VALIDATION,
                place.pointer(revealKeys),
                "properties",
                owner + "/properties",
                null,
                meant == null
                    ? ExtraKeyErrors.removal(
                        owner, owner.keywords().objects().properties().keySet())
                    : ExtraKeyErrors.suggestion(meant))));
  }
}
