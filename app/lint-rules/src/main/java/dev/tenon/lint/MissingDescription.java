package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.util.stream.Collectors.toSet;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A contract or a member of which the model learns only the name. */
public final class MissingDescription implements LintRule {
  /** From so many on, one warning names them all. */
  private static final int MANY = 3;

  /** A name that ends in one of these says what to write. */
  private static final Set<String> PLAIN =
      Text.set(
          """
          name names title text content body message description comment note notes summary subject label tags
          email phone url path address street city state country zip age quantity count limit page size cursor
          field key value code qty id ids query emoji location latitude longitude username password""");

  /** These names say nothing of what to write. */
  private static final Set<String> EMPTY =
      Text.set("data input arg args params options config mode type kind format");

  private static final String HINT =
      "Add a \"description\" that says what the value means and where the model gets it.";

  @Override
  public String id() {
    return "missing-description";
  }

  @Override
  public void check(LintContext context) {
    String description = Text.description(context);
    if (description.isEmpty()) {
      context.report(
          WARNING,
          "/description",
          "the contract has no description",
          "Say what it is for and when to use it: a model picks a tool by its description.");
    }
    Set<String> mentioned = Set.copyOf(Text.words(description));
    // An object is explained by its own members.
    List<Member> bare =
        context.members().stream()
            .filter(
                member ->
                    member.description().isEmpty()
                        && !MemberRule.isConstant(member, context)
                        && !MemberRule.has(member, context, "properties"))
            .toList();
    Set<String> unclear = new LinkedHashSet<>();
    // Where the members beside it are described, a missing description is an oversight.
    Set<SchemaView> described =
        context.members().stream()
            .filter(member -> !member.description().isEmpty())
            .map(Member::owner)
            .collect(toSet());
    Predicate<Member> isUnclear =
        member ->
            !isPlain(member, mentioned, context)
                && (described.contains(member.owner()) || isOpaque(member, context));
    bare.stream().filter(isUnclear).forEach(member -> unclear.add(member.name()));
    if (unclear.size() >= MANY) {
      context.report(
          WARNING,
          "/schema",
          "%s members have no description: %s".formatted(unclear.size(), Text.listed(unclear)),
          HINT);
    }
    for (Member member : bare) {
      context.report(
          unclear.size() < MANY && isUnclear.test(member) ? WARNING : INFO,
          member.schema(),
          quoted(member.name()) + " has no description",
          HINT);
    }
  }

  /** Whether nothing could be guessed: from an empty name, or of an object with any keys. */
  private static boolean isOpaque(Member member, LintContext context) {
    return (EMPTY.contains(member.name())
            && (member.types().contains("string") || member.types().contains("object")))
        || (MemberRule.isOnly(member, "object")
            && context.conjuncts(member.schema()).stream()
                .flatMap(part -> part.below().stream())
                .noneMatch(value -> context.find(value, "type").isPresent()));
  }

  /** Whether its name, its schema or the tool's description explains it. */
  private static boolean isPlain(Member member, Set<String> mentioned, LintContext context) {
    return PLAIN.contains(Text.lastWord(member.name()))
        || (member.name().length() > 2 && mentioned.containsAll(Text.words(member.name())))
        || MemberRule.hasFixedForm(member, context)
        || MemberRule.has(member, context, "examples")
        || (MemberRule.isOnly(member, "array") && hasExplainedItems(member, context));
  }

  private static boolean hasExplainedItems(Member member, LintContext context) {
    return context.conjuncts(member.schema()).stream()
        .flatMap(part -> part.below().stream())
        .anyMatch(
            item ->
                Stream.of("properties", "description", "enum")
                    .anyMatch(keyword -> context.find(item, keyword).isPresent()));
  }
}
