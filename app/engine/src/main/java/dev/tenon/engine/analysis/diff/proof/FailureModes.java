package dev.tenon.engine.analysis.diff.proof;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every way in which a value can fail a schema. One that is missing here would be a false proof.
 *
 * @param edits if not null, the value is a container that is about to be edited. Only the ways that
 *     the edits have no part in count, and the schemas of single members and items are left out.
 */
record FailureModes(Schema schema, @Nullable ContainerEdits edits) implements CaseSplit {
  FailureModes(Schema schema) {
    this(schema, null);
  }

  @Override
  public List<UnaryOperator<ProofCase>> options(ProofCase at) {
    Set<Integer> holding = at.holding();
    Ways ways = new Ways(at, edits);
    for (Schema atom : edits == null ? Term.of(schema).atoms() : Set.of(schema)) {
      if (!holding.contains(at.prover().likeness.of(atom))) {
        ways.addAll(atom);
      }
    }
    return ways.found;
  }

  private static final class Ways {
    private final ProofCase start;
    private final Prover prover;
    private final @Nullable ContainerEdits edits;
    private final List<UnaryOperator<ProofCase>> found = new ArrayList<>();

    Ways(ProofCase start, @Nullable ContainerEdits edits) {
      this.edits = edits;
      this.start = start;
      this.prover = start.prover();
    }

    /** The kind itself needs no way: a schema that rules it out is never barred. */
    void addAll(Schema atom) {
      Keywords keywords = atom.keywords();
      if (edits == null && keywords.constant() != null) {
        add(new ValueFact.Unlisted(1));
      }
      if (edits == null && keywords.choices() != null) {
        add(new ValueFact.Unlisted(keywords.choices().size()));
      }
      if (edits == null || start.kind() == Kind.ARRAY || !edits.changeKeys()) {
        outside(ProofCase.size(keywords, start.kind()))
            .forEach(size -> add(new ValueFact.Sized(size)));
      }
      switch (start.kind()) {
        case NUMBER -> addNumbers(keywords);
        case STRING -> addStrings(keywords.strings());
        case ARRAY -> addItems(atom);
        case OBJECT -> addMembers(atom);
        case BOOLEAN, NULL -> {}
      }
      addLogic(keywords.logic());
      Union.in(atom).stream()
          .filter(union -> union.branches().stream().allMatch(this::isUnaffected))
          .forEach(this::addUnion);
    }

    private boolean isUnaffected(Schema schema) {
      return edits == null || !edits.affect(schema);
    }

    private boolean isEdited(String member) {
      return edits != null && edits.members().contains(member);
    }

    private void add(ValueFact fact) {
      found.add(at -> at.with(fact));
    }

    private void addPart(PartPosition position, @Nullable Schema schema) {
      boolean counts =
          edits == null
              || (position instanceof PartPosition.OtherKey
                  && (!edits.enterAll() || (schema != null && schema.isFalse())));
      if (schema != null && counts) {
        add(new ValueFact.Part(position, Term.not(schema)));
      }
    }

    private static List<SizeRange> outside(SizeRange size) {
      List<SizeRange> sizes = new ArrayList<>();
      if (size.min() > 0) {
        sizes.add(new SizeRange(0, size.min() - 1));
      }
      if (size.isBounded()) {
        sizes.add(new SizeRange(size.max() + 1, Long.MAX_VALUE));
      }
      return sizes;
    }

    private void addNumbers(Keywords keywords) {
      for (Bound bound : keywords.numbers().bounds()) {
        add(new ValueFact.Within(new Bound(bound.value(), !bound.upper(), !bound.exclusive())));
      }
      if (!keywords.types().hasFractions()) {
        add(new ValueFact.NoMultiple(BigDecimal.ONE));
      }
      if (keywords.numbers().multipleOf() != null) {
        add(new ValueFact.NoMultiple(keywords.numbers().multipleOf()));
      }
    }

    private void addStrings(Keywords.StringRules rules) {
      if (rules.pattern() != null) {
        add(new ValueFact.Matching(rules.pattern(), false));
      }
      if (rules.asserted() != null) {
        add(new ValueFact.Malformed(rules.asserted()));
      }
    }

    private void addItems(Schema atom) {
      Keywords.ArrayRules rules = atom.keywords().arrays();
      int prefix = rules.prefix().size();
      for (int index = 0; index < prefix; index++) {
        addPart(new PartPosition.Index(index), rules.prefix().get(index));
      }
      addPart(new PartPosition.Onward(prefix), rules.rest());
      addLeftover(new PartPosition.Onward(prefix), atom);
      if (rules.unique()) {
        add(new ValueFact.Repeats());
      }
      Keywords.Contains contains = rules.contains();
      if (contains != null && !isEditedAlong(contains)) {
        for (SizeRange count : outside(contains.count())) {
          found.add(at -> Consequences.counting(contains.schema(), count, at));
        }
      }
    }

    /** Edited items may well match another schema than before, but not in other numbers. */
    private boolean isEditedAlong(Keywords.Contains contains) {
      return edits != null
          && start.term().atoms().stream()
              .flatMap(atom -> Stream.ofNullable(atom.keywords().arrays().contains()))
              .anyMatch(own -> own.count().and(contains.count()).equals(own.count()));
    }

    private void addMembers(Schema atom) {
      Keywords.ObjectRules rules = atom.keywords().objects();
      ProofGoal goal = start.goal();
      rules.required().stream()
          .filter(name -> !goal.overlooks(name) && !isEdited(name))
          .forEach(name -> add(new ValueFact.Absent(name)));
      rules.properties().entrySet().stream()
          .filter(each -> !goal.overlooks(each.getKey()))
          .forEach(each -> addPart(new PartPosition.Key(each.getKey()), each.getValue()));

      Set<String> dropped =
          goal.stamp() == null || goal.stamp().kept() ? Set.of() : Set.of(VERSION_MEMBER);
      Set<String> ignored = edits == null ? dropped : edits.members();
      Set<String> listed = new HashSet<>(rules.properties().keySet());
      listed.addAll(ignored);
      PartPosition.OtherKey other = new PartPosition.OtherKey(Term.ANY, listed, List.of());
      for (Keywords.PatternProperty each : rules.patterns()) {
        addPart(
            new PartPosition.OtherKey(Term.ANY, ignored, List.of()).with(each.pattern(), true),
            each.schema());
        other = other.with(each.pattern(), false);
      }
      addPart(other, rules.additional());
      addLeftover(other, atom);
      if (rules.names() != null) {
        add(
            new ValueFact.Part(
                new PartPosition.OtherKey(Term.not(rules.names()), ignored, List.of()), Term.ANY));
      }

      if (!rules.dependents().isEmpty()
          && start
              .rules(each -> each.objects().dependents())
              .noneMatch(rules.dependents()::equals)) {
        for (Keywords.DependentNames each : rules.dependents()) {
          each.names().stream()
              .filter(name -> !isEdited(name) && !isEdited(each.trigger()))
              .forEach(
                  name ->
                      found.add(at -> at.having(each.trigger()).with(new ValueFact.Absent(name))));
        }
      }
      for (Keywords.DependentSchema each : atom.keywords().logic().dependents()) {
        if (!isEdited(each.trigger()) && isUnaffected(each.schema())) {
          found.add(at -> at.having(each.trigger()).bar(each.schema()));
        }
      }
    }

    private void addLeftover(PartPosition position, Schema atom) {
      Schema rest = UnevaluatedParts.of(atom, start.kind());
      if (rest != null && edits == null) {
        add(new ValueFact.Part(position, Term.not(rest), atom, List.of()));
      }
    }

    private void addLogic(Keywords.Logic logic) {
      Schema not = logic.not();
      Schema condition = logic.condition();
      Schema then = logic.then();
      Schema otherwise = logic.otherwise();
      if (not != null && isUnaffected(not)) {
        found.add(at -> at.assume(not));
      }
      if (condition != null && then != null && isUnaffected(condition) && isUnaffected(then)) {
        found.add(at -> Consequences.deciding(condition, true, at).bar(then));
      }
      if (condition != null
          && otherwise != null
          && isUnaffected(condition)
          && isUnaffected(otherwise)) {
        found.add(at -> Consequences.deciding(condition, false, at).bar(otherwise));
      }
    }

    private void addUnion(Union union) {
      List<Schema> branches = union.branches();
      prover.budget.spend(50L * branches.size());
      List<Integer> classes = prover.likeness.of(branches);
      boolean holds =
          start.term().atoms().stream()
              .flatMap(atom -> Union.in(atom).stream())
              .filter(own -> own.onlyOne() || !union.onlyOne())
              .anyMatch(
                  own ->
                      own.branches().size() == classes.size()
                          && prover.likeness.of(own.branches()).equals(classes));
      if (holds) {
        return;
      }
      addNoBranch(branches);
      if (union.onlyOne() && !prover.exclusiveUnions.isCertain(union, start)) {
        for (int index = 1; index < branches.size(); index++) {
          Schema branch = branches.get(index);
          List<Schema> earlier = branches.subList(0, index);
          found.add(
              at -> at.fork(any -> earlier.stream().map(Ways::assuming).toList()).assume(branch));
        }
      }
    }

    private static UnaryOperator<ProofCase> assuming(Schema schema) {
      return at -> at.assume(schema);
    }

    /** Holds each branch of the value's own union against its partner first, not against all. */
    private void addNoBranch(List<Schema> branches) {
      Union own =
          start.forks().stream()
              .filter(Union.class::isInstance)
              .map(Union.class::cast)
              .min(
                  Comparator.comparingInt(
                      each -> Math.abs(each.branches().size() - branches.size())))
              .orElse(null);
      if (own == null) {
        found.add(at -> at.barAll(branches));
        return;
      }
      Map<Schema, Schema> partners =
          BranchPairing.of(own.branches(), branches, prover.likeness, prover.typing);
      for (Schema branch : own.branches()) {
        List<Schema> partner = Stream.ofNullable(partners.get(branch)).toList();
        found.add(
            at ->
                own.take(branch, at.without(own).later(each -> each.barAll(branches)))
                    .barAll(partner));
      }
    }
  }
}
