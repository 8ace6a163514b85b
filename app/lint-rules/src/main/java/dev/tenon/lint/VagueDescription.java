package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import java.util.List;
import java.util.Set;

/** A description of less than two words, in any script, or one that only repeats the name. */
public final class VagueDescription implements LintRule {
  private static final Set<String> FILLER = Text.set("a an the of this is to for todo tbd fixme");
  private static final String HINT =
      "Say what the value means, what form it takes, and give an example.";

  @Override
  public String id() {
    return "vague-description";
  }

  @Override
  public void check(LintContext context) {
    String description = context.contract().description();
    if (description != null && !description.isBlank() && isVague(telling(description))) {
      context.report(
          WARNING,
          "/description",
          "the contract is described only as " + quoted(description),
          "Say what it is for and when to use it.");
    }
    for (Member member : context.members()) {
      if (member.description().isEmpty()) {
        continue;
      }
      List<String> words = telling(member.description());
      String name = quoted(member.name());
      if (isVague(words)) {
        context.report(
            isEnough(words, member, context) ? INFO : WARNING,
            member.schema(),
            name + " is described only as " + quoted(member.description()),
            HINT);
      } else if (words.equals(telling(member.name()))) {
        context.report(
            INFO, member.schema(), "the description of " + name + " only repeats its name", HINT);
      }
    }
  }

  /** One word will do where the schema or the name shows the form, or it spells the name out. */
  private static boolean isEnough(List<String> words, Member member, LintContext context) {
    return !words.isEmpty()
        && (MemberRule.hasFixedForm(member, context)
            || MemberRule.hasPlainName(member)
            || MemberRule.has(member, context, "properties")
            || Text.words(member.name()).stream().anyMatch(words.get(0)::startsWith));
  }

  private static List<String> telling(String text) {
    return Text.words(text).stream().filter(word -> !FILLER.contains(word)).toList();
  }

  private static boolean isVague(List<String> words) {
    double unspaced =
        words.stream().flatMapToInt(String::codePoints).mapToDouble(VagueDescription::share).sum();
    // Latin letters among such characters are a word of their own.
    boolean hasLatin =
        words.stream().flatMapToInt(String::chars).anyMatch(each -> each >= 'a' && each <= 'z');
    return words.size() < 2 && unspaced + (hasLatin ? 1 : 0) < 2;
  }

  /** How much of a word one character is, in the scripts that put no spaces between words. */
  private static double share(int character) {
    return switch (Character.UnicodeScript.of(character)) {
      case HAN -> 0.5;
      case HIRAGANA, KATAKANA -> 0.25;
      case THAI, LAO, KHMER, MYANMAR -> 0.2;
      default -> 0;
    };
  }
}
