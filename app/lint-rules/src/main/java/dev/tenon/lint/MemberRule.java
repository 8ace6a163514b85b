package dev.tenon.lint;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import jakarta.json.JsonArray;
import java.util.Set;
import java.util.stream.Stream;

/** A rule that judges, one at a time, the members that a model fills in. */
abstract class MemberRule implements LintRule {
  private static final Set<String> PLAIN =
      Text.set(
          """
          name names title text content body message description comment note notes summary subject label tags
          email phone url path address street city state country zip age quantity count limit page size cursor
          field key value code qty id ids query emoji location latitude longitude username password
          reason search slug prompt question owner author branch""");

  @Override
  public final void check(LintContext context) {
    context.members().forEach(member -> check(member, context));
  }

  abstract void check(Member member, LintContext context);

  /** Whether its schema has any of these keywords, through references and combinators too. */
  static boolean has(Member member, LintContext context, String... keywords) {
    return Stream.of(keywords)
        .anyMatch(keyword -> context.find(member.schema(), keyword).isPresent());
  }

  /** Whether its schema already shows what to write, whatever its description says. */
  static boolean hasFixedForm(Member member, LintContext context) {
    return isOnly(member, "boolean") || has(member, context, "enum", "const", "format", "pattern");
  }

  /** Whether its name ends in a word that says what to write. */
  static boolean hasPlainName(Member member) {
    return PLAIN.contains(Text.lastWord(member.name()));
  }

  /** Whether it has only one value, and so leaves nothing to decide. */
  static boolean isConstant(Member member, LintContext context) {
    return has(member, context, "const")
        || (context.find(member.schema(), "enum").orElse(null) instanceof JsonArray values
            && values.size() == 1);
  }

  static boolean isOnly(Member member, String type) {
    return member.types().equals(Set.of(type));
  }

  /** Whether it is a string of which the schema says nothing that fixes its form. */
  static boolean isFreeText(Member member, LintContext context) {
    return isOnly(member, "string") && !has(member, context, "enum", "const", "format", "pattern");
  }
}
