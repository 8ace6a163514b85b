package dev.tenon.engine.analysis.diff.change;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keywords whose values have no order, so that they can only come, go or be replaced. */
final class ChangedConstraint implements ChangeRule {
  /** The phrases complete "must ...". */
  private record Constraint(
      Kind kind, String keyword, String rule, Function<Keywords, Stream<String>> phrases) {
    Set<String> of(FlatSchema version) {
      Set<String> all = new LinkedHashSet<>();
      version.term().atoms().forEach(atom -> phrases.apply(atom.keywords()).forEach(all::add));
      return all;
    }
  }

  private static final List<Constraint> CONSTRAINTS =
      List.of(
          new Constraint(
              Kind.NUMBER,
              "multipleOf",
              "changed_multiple",
              each ->
                  Stream.ofNullable(each.numbers().multipleOf())
                      .map(unit -> "be a multiple of " + plain(unit))),
          new Constraint(
              Kind.STRING,
              "pattern",
              "changed_pattern",
              each ->
                  Stream.ofNullable(each.strings().pattern())
                      .map(pattern -> "match " + pattern.source())),
          new Constraint(
              Kind.STRING,
              "format",
              "changed_format",
              each ->
                  Stream.ofNullable(each.strings().format())
                      .map(format -> "be in the format " + format)),
          new Constraint(
              Kind.ARRAY,
              "uniqueItems",
              "changed_uniqueness",
              each ->
                  each.arrays().unique() ? Stream.of("have no two equal items") : Stream.empty()),
          new Constraint(
              Kind.OBJECT,
              "dependentRequired",
              "changed_dependency",
              each -> each.objects().dependents().stream().flatMap(ChangedConstraint::phrases)));

  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    for (Constraint constraint : CONSTRAINTS) {
      Set<String> before = constraint.of(old);
      Set<String> after = constraint.of(next);
      if (!old.shares(constraint.kind(), next) || before.equals(after)) {
        continue;
      }
      List<String> parts = new ArrayList<>();
      boolean tightened = addMissing("must now ", after, before, parts);
      boolean loosened = addMissing("need no longer ", before, after, parts);
      report.add(
          (after.isEmpty() ? old : next).place(constraint.keyword()),
          constraint.rule(),
          ChangeCollector.effect(tightened, loosened),
          String.join("; ", parts));
    }
  }

  private static boolean addMissing(
      String verb, Set<String> these, Set<String> from, List<String> parts) {
    List<String> missing = these.stream().filter(each -> !from.contains(each)).toList();
    return !missing.isEmpty() && parts.add(verb + Wording.list(missing, Wording::shortened, "and"));
  }

  private static String plain(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return Math.abs(stripped.scale()) < 20 ? stripped.toPlainString() : stripped.toString();
  }

  private static Stream<String> phrases(Keywords.DependentNames dependent) {
    return dependent.names().stream()
        .map(
            name ->
                "have " + Wording.quote(name) + " beside " + Wording.quote(dependent.trigger()));
  }
}
