package dev.tenon.lint;

import static dev.tenon.api.Severity.ERROR;
import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import java.util.Set;

/** Hints that disagree with each other or with the tool's name. */
public final class ContradictoryAnnotations implements LintRule {
  @Override
  public String id() {
    return "contradictory-annotations";
  }

  @Override
  public void check(LintContext context) {
    Hints hints = Hints.of(context.contract());
    String name = context.contract().name();
    Verb verb = Verb.of(name);
    boolean reads = hints.says(Hints.READ_ONLY, true);
    if (reads && hints.says(Hints.DESTRUCTIVE, true)) {
      context.report(
          ERROR,
          "/annotations",
          "the tool claims to be both read-only and destructive",
          "Set one of \"readOnlyHint\" and \"destructiveHint\" to false.");
    } else if (reads && verb != Verb.READS && verb != Verb.UNKNOWN) {
      context.report(
          WARNING,
          "/annotations/" + Hints.READ_ONLY,
          quoted(name) + " is named as if it writes, but claims to be read-only",
          "If it changes anything, set \"readOnlyHint\" to false: clients run read-only tools without asking. Otherwise rename it.");
    } else if (verb == Verb.READS
        && !mayRunStatements(name)
        && (hints.says(Hints.DESTRUCTIVE, true) || hints.says(Hints.READ_ONLY, false))) {
      boolean destroys = hints.says(Hints.DESTRUCTIVE, true);
      context.report(
          destroys || !maySave(context) ? WARNING : INFO,
          "/annotations/" + (destroys ? Hints.DESTRUCTIVE : Hints.READ_ONLY),
          quoted(name)
              + " is named as if it only reads, but claims to "
              + (destroys ? "destroy" : "write"),
          "If it changes nothing, set \"readOnlyHint\" to true and \"destructiveHint\" to false, so that clients need not ask. Otherwise name it for what it changes.");
    } else if (verb == Verb.DESTROYS && hints.says(Hints.DESTRUCTIVE, false)) {
      // To remove one thing from another mostly leaves both.
      context.report(
          Text.snakeCase(name).matches(".*remove_.+_from_.+") ? INFO : WARNING,
          "/annotations/" + Hints.DESTRUCTIVE,
          quoted(name) + " is named as if it destroys, but claims only to add",
          "Set \"destructiveHint\" to true, even if the change can be undone.");
    }
  }

  /** A reader may keep what it has read: a fetch does, and so does one that is given a file. */
  private static boolean maySave(LintContext context) {
    return Text.words(context.contract().name()).contains("fetch")
        || context.members().stream()
            .anyMatch(member -> Set.of("path", "file").contains(Text.lastWord(member.name())));
  }

  /** A database's "query" may well be one that writes. */
  private static boolean mayRunStatements(String name) {
    return name.equalsIgnoreCase("query")
        || Text.words(name).stream()
            .anyMatch(word -> word.endsWith("sql") || word.equals("database") || word.equals("db"));
  }
}
