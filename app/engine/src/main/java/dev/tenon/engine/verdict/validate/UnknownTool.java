package dev.tenon.engine.verdict.validate;

import static java.util.stream.Collectors.joining;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.plugin.SelectedProfile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rejects a call of a tool that is not in the set. It names real tools only. */
public final class UnknownTool {
  private static final int MOST_LISTED = 20;
  private static final int LONGEST_NAME = 300;
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");

  /** Stands for what the model wrote, in a tool result that must have a name. */
  private static final String PLACEHOLDER = "unknown_tool";

  private UnknownTool() {}

  /**
   * Words the rejection.
   *
   * @param names the tools as the model knows them
   * @param failed how many contracts of the set are not among them, which only the caller is told
   */
  public static Verdict.Rejected rejection(
      String called,
      List<String> names,
      int failed,
      @Nullable SelectedProfile selection,
      ValidateOptions options) {
    String advice = advice(called.length() > LONGEST_NAME ? "" : called, names);
    String unusable =
        failed == 0 ? "" : " (" + failed + " of the contracts cannot be used; compiling says why)";
    Verdict.Rejected rejected =
        new Verdict.Rejected(
            new Violation(
                Code.UNKNOWN_TOOL, "", "names no tool of the set" + unusable + "; " + advice));
    return options.feedback()
        ? Feedback.attach(
            rejected, "There is no tool with that name; " + advice, selection, PLACEHOLDER, options)
        : rejected;
  }

  private static String advice(String called, List<String> names) {
    if (names.isEmpty()) {
      return "no tool can be called";
    }
    Optional<String> meant = meant(called, names);
    if (meant.isPresent()) {
      return "did you mean " + JsonValues.quote(meant.get()) + "?";
    }
    Set<String> words = words(called);
    Map<String, Long> shared = new HashMap<>();
    names.forEach(name -> shared.put(name, words(name).stream().filter(words::contains).count()));
    String listed =
        names.stream()
            .sorted(Comparator.comparing(name -> -shared.getOrDefault(name, 0L)))
            .limit(MOST_LISTED)
            .map(JsonValues::quote)
            .collect(joining(", "));
    return names.size() > MOST_LISTED
        ? "the " + names.size() + " tools include " + listed
        : "the tools are " + listed;
  }

  /** Models restyle a name, add or drop a prefix such as {@code functions.}, or misspell it. */
  private static Optional<String> meant(String called, List<String> names) {
    String spelt = spelt(called);
    List<String> alike =
        names.stream()
            .filter(name -> spelt.endsWith(spelt(name)) || spelt(name).endsWith(spelt))
            .toList();
    return alike.size() == 1 ? Optional.of(alike.get(0)) : Spelling.nearest(called, names);
  }

  /** The words of a name, each after a space, so that only whole words match at its end. */
  private static String spelt(String name) {
    return " " + BETWEEN_WORDS.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }

  /** A plural counts as its singular. */
  private static Set<String> words(String name) {
    return Set.copyOf(List.of(spelt(name).replaceAll("s\\b", "").strip().split(" ", -1)));
  }
}
