package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonString;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A contract or a member of which the model learns only the name. */
public final class MissingDescription implements LintRule {
  /** A string whose name ends in one of these takes only certain values, or a syntax of its own. */
  private static final Set<String> CODED =
      Text.set(
          """
          data input arg args params options config mode type kind format style status sort orderby
          direction level priority role scope filter action method strategy operator fingerprint etag""");

  /** An object of this name takes whatever keys the caller likes. */
  private static final Set<String> OPEN =
      Text.set("metadata meta headers env environment variables labels tags annotations context");

  /** A name that prose goes on to explain: {@code `mode`}, {@code mode:} or {@code mode (…)}. */
  private static final Pattern INTRODUCED = Pattern.compile("(?<!\\w)\\w++(?=[`'\"=:]| [(=-])");

  private static final String HINT =
      "Add a \"description\" that says what the value means, and which values or keys the tool takes.";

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
    // An object is explained by its own members.
    List<Member> bare =
        context.members().stream()
            .filter(
                member ->
                    member.description().isEmpty()
                        && !MemberRule.isConstant(member, context)
                        && !MemberRule.has(member, context, "properties"))
            .toList();
    Predicate<Member> isUnclear = unclear(bare, description, context);
    Set<String> unclear = new LinkedHashSet<>();
    bare.stream().filter(isUnclear).forEach(member -> unclear.add(member.name()));
    if (unclear.size() > 1) {
      context.report(
          WARNING,
          "/schema",
          "%s members have no description: %s".formatted(unclear.size(), Text.listed(unclear)),
          HINT);
    }
    for (Member member : bare) {
      context.report(
          unclear.size() == 1 && isUnclear.test(member) ? WARNING : INFO,
          member.schema(),
          quoted(member.name()) + " has no description",
          HINT);
    }
  }

  /** Tells which of the undescribed members leave a model guessing. */
  private static Predicate<Member> unclear(
      List<Member> bare, String description, LintContext context) {
    Set<String> mentioned = Set.copyOf(Text.words(description));
    Set<String> introduced =
        Stream.concat(Stream.of(description), context.members().stream().map(Member::description))
            .distinct()
            .flatMap(text -> INTRODUCED.matcher(text).results())
            .map(MatchResult::group)
            .collect(toSet());
    Map<SchemaView, Long> undescribed =
        bare.stream().collect(groupingBy(Member::owner, counting()));
    Set<SchemaView> described =
        context.members().stream()
            .filter(member -> !member.description().isEmpty())
            .map(Member::owner)
            .collect(toSet());
    // An author who leaves out several descriptions has judged them needless. One is an oversight.
    Predicate<Member> isOverlooked =
        member ->
            described.contains(member.owner())
                && undescribed.getOrDefault(member.owner(), 0L) == 1
                && MemberRule.isFreeText(member, context)
                && !MemberRule.hasPlainName(member)
                && !mentioned.containsAll(Text.words(member.name()));
    return member ->
        !introduced.contains(member.name())
            && !MemberRule.has(member, context, "examples")
            && (isOpaque(member, context) || isOverlooked.test(member))
            && !(MemberRule.isOnly(member, "string") && MemberRule.has(member, context, "default"));
  }

  /** Whether the tool expects certain words or keys, of which the schema shows none. */
  private static boolean isOpaque(Member member, LintContext context) {
    String subject = Text.lastWord(member.name());
    if (MemberRule.isOnly(member, "object")) {
      return !OPEN.contains(subject)
          && context.conjuncts(member.schema()).stream()
              .flatMap(part -> part.below().stream())
              .noneMatch(value -> context.find(value, "type").isPresent());
    }
    if (MemberRule.isOnly(member, "array")) {
      return context.conjuncts(member.schema()).stream()
          .flatMap(part -> part.below().stream())
          .allMatch(item -> isShapeless(item, context));
    }
    // Media types are standard.
    return MemberRule.isFreeText(member, context)
        && CODED.contains(subject)
        && !Set.of("mime_type", "content_type").contains(Text.snakeCase(member.name()));
  }

  private static boolean isShapeless(SchemaView item, LintContext context) {
    return Stream.of("properties", "description", "enum")
            .noneMatch(keyword -> context.find(item, keyword).isPresent())
        && context
            .find(item, "type")
            .map(type -> type instanceof JsonString name && name.getString().equals("object"))
            .orElse(true);
  }
}
