package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An object with so many optional members that a model fills in some at random. */
public final class TooManyOptionals implements LintRule {
  @Override
  public String id() {
    return "too-many-optionals";
  }

  @Override
  public void check(LintContext context) {
    int most = context.options().optionalMembers();
    Map<SchemaView, List<String>> names = new LinkedHashMap<>();
    context
        .members()
        .forEach(
            member ->
                names
                    .computeIfAbsent(member.owner(), owner -> new ArrayList<>())
                    .add(member.name()));
    names.forEach(
        (owner, declared) -> {
          declared.removeAll(owner.required());
          if (declared.size() > most) {
            context.report(
                isChoice(owner, context) && withoutFlags(declared, owner) > most ? WARNING : INFO,
                owner,
                "this object has %s optional members, more than %s"
                    .formatted(declared.size(), most),
                "Drop those that are seldom used, or split it by use. A strict vendor has the model write them all.");
          }
        });
  }

  /** A flag has no value to invent. */
  private static long withoutFlags(List<String> names, SchemaView owner) {
    Map<String, SchemaView> members = owner.properties();
    return names.stream()
        .map(members::get)
        .filter(member -> member == null || !member.types().equals(Set.of("boolean")))
        .count();
  }

  /**
   * A tool that writes a thing, or a record among the arguments, has the members that the thing
   * itself has. One with many actions is for {@link DoEverything} to judge.
   */
  private static boolean isChoice(SchemaView owner, LintContext context) {
    Verb verb = Verb.of(context.contract().name());
    return verb != Verb.ADDS
        && verb != Verb.CHANGES
        && context.conjuncts(context.shown()).contains(owner)
        && DoEverything.actionCount(owner, context) < DoEverything.MANY_ACTIONS;
  }
}
