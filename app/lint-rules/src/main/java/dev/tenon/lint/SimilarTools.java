package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.util.stream.Collectors.toSet;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import dev.tenon.spi.ToolSetContext;
import dev.tenon.spi.ToolSetRule;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Two tools whose names and descriptions give a model nothing to choose by. */
public final class SimilarTools implements ToolSetRule {
  /**
   * A tool is compared with so many of the latest that share a trait, which keeps the work linear.
   */
  private static final int REACH = 16;

  /** The share of their words that two descriptions have in common, if the names mean the same. */
  private static final double ALIKE = 0.5;

  /** That share if only the members are the same. */
  private static final double NEARLY_EQUAL = 0.8;

  private static final Set<String> FILLER =
      Text.set(
          "a an the of for in on by and with from this that it its is s given specified specific tool use info information detail data");
  private static final Map<String, String> SYNONYMS = new HashMap<>();

  static {
    for (String line :
        List.of(
            "get fetch retrieve read return",
            "search find query lookup",
            "create add",
            "update edit modify",
            "delete remove",
            "calculate compute")) {
      Text.words(line).forEach(word -> SYNONYMS.put(stem(word), Text.firstWord(line)));
    }
  }

  private record Tool(
      String name,
      String description,
      List<String> nouns,
      Set<String> named,
      Set<String> described,
      Set<String> members) {
    static Tool of(LintContext context) {
      String name = context.contract().name();
      String description = Text.description(context);
      return new Tool(
          name,
          description,
          Text.words(name).stream()
              .filter(word -> Verb.of(word) == Verb.UNKNOWN)
              .map(SimilarTools::stem)
              .toList(),
          meaning(name, true),
          meaning(description, false),
          context.members().stream().map(Member::name).collect(toSet()));
    }
  }

  @Override
  public String id() {
    return "similar-tools";
  }

  @Override
  public void checkSet(ToolSetContext set) {
    Map<String, Deque<Tool>> byTrait = new HashMap<>();
    for (LintContext context : set.tools()) {
      Tool tool = Tool.of(context);
      List<Deque<Tool>> groups =
          Stream.of(tool.described(), tool.named(), tool.members())
              .map(trait -> new TreeSet<>(trait).toString())
              .distinct()
              .map(trait -> byTrait.computeIfAbsent(trait, key -> new ArrayDeque<>()))
              .toList();
      groups.stream()
          .flatMap(group -> group.stream().limit(REACH))
          .filter(other -> areAlike(tool, other))
          .findFirst()
          .ifPresent(
              other ->
                  context.report(
                      areVariants(tool, other) ? INFO : WARNING,
                      "/description",
                      "%s and %s are described alike, so a model must guess which to call"
                          .formatted(quoted(other.name()), quoted(tool.name())),
                      "Say in each description what sets the tool apart, and when to use the other."));
      groups.forEach(group -> group.addFirst(tool));
    }
  }

  private static boolean areAlike(Tool one, Tool other) {
    if (isReordered(one, other) && !one.description().equals(other.description())) {
      return false;
    }
    if (one.described().equals(other.described()) && !one.described().isEmpty()) {
      // The same words in another order may match what tells the names apart.
      return one.description().equals(other.description())
          || !(bearsOutName(one) && bearsOutName(other))
          || one.named().equals(other.named());
    }
    double shared = shared(one.described(), other.described());
    boolean alike =
        (one.named().equals(other.named()) && shared >= ALIKE)
            || (shared >= NEARLY_EQUAL
                && !one.described().isEmpty()
                && one.members().equals(other.members())
                && !standsOut(one, other)
                && !standsOut(other, one));
    return alike && !refersTo(one, other) && !refersTo(other, one);
  }

  /** As {@code get_group_members} is of {@code get_member_groups}. */
  private static boolean isReordered(Tool one, Tool other) {
    return !one.nouns().equals(other.nouns())
        && Set.copyOf(one.nouns()).equals(Set.copyOf(other.nouns()));
  }

  /** As {@code java_lint} and {@code rust_lint}: each name adds one word to the descriptions. */
  private static boolean areVariants(Tool one, Tool other) {
    return one.named().size() > 1 && addsQualifier(one, other) && addsQualifier(other, one);
  }

  private static boolean addsQualifier(Tool tool, Tool other) {
    Set<String> own = meaning(tool.name(), false);
    own.removeAll(meaning(other.name(), false));
    return own.size() == 1
        && own.stream()
            .allMatch(word -> tool.nouns().contains(word) && !tool.described().contains(word));
  }

  private static boolean bearsOutName(Tool tool) {
    return tool.described().containsAll(meaning(tool.name(), false));
  }

  private static boolean refersTo(Tool tool, Tool other) {
    return Text.words(other.name()).size() > 1 && tool.description().contains(other.name());
  }

  /** Whether its name has a word that only its own description bears out. */
  private static boolean standsOut(Tool tool, Tool other) {
    return meaning(tool.name(), false).stream()
        .anyMatch(word -> tool.described().contains(word) && !other.described().contains(word));
  }

  private static double shared(Set<String> one, Set<String> other) {
    if (one.size() > other.size()) {
      return shared(other, one);
    }
    long both = one.stream().filter(other::contains).count();
    return other.isEmpty() ? 1 : (double) both / (one.size() + other.size() - both);
  }

  /**
   * The telling words, in one spelling. A word after "to" is kept apart, since it gives a
   * direction.
   */
  private static Set<String> meaning(String text, boolean isName) {
    Set<String> meaning = new HashSet<>();
    String direction = "";
    for (String word : Text.words(text)) {
      String stem = stem(word);
      if (word.equals("to") || word.equals("into")) {
        direction = "to ";
      } else if (!FILLER.contains(word) && !FILLER.contains(stem)) {
        // In a name, the plural is what tells get_user from get_users.
        meaning.add(direction + SYNONYMS.getOrDefault(stem, isName ? word : stem));
        direction = "";
      }
    }
    return meaning;
  }

  private static String stem(String word) {
    int end = word.length();
    end -= end > 3 && word.endsWith("s") ? 1 : 0;
    end -= end > 3 && word.charAt(end - 1) == 'e' ? 1 : 0;
    return word.substring(0, end);
  }
}
