package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Place;
import dev.tenon.spi.SchemaView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An unknown keyword that is close to a known one, and so constrains nothing. */
public final class MisspeltKeyword implements LintRule {
  /** Shorter words are near too many keywords by chance. */
  private static final int SHORTEST = 4;

  private static final int LONGEST_SLIP = 2;

  private static final Map<String, String> BORROWED =
      Map.of(
          "min",
          "minimum",
          "max",
          "maximum",
          "regex",
          "pattern",
          "ref",
          "$ref",
          "desc",
          "description");

  /**
   * Keywords of other drafts, of OpenAPI and of form builders, which their authors mean as they
   * are.
   */
  private static final Set<String> DELIBERATE =
      Text.set(
          "example examples $defs definitions deprecated readOnly readonly writeOnly comment form");

  @Override
  public String id() {
    return "misspelt-keyword";
  }

  @Override
  public void check(LintContext context) {
    for (SchemaView schema : context.schemas()) {
      for (String key : Constraints.written(schema)) {
        if (!schema.vocabulary().contains(key)
            && !Constraints.ALL.contains(key)
            && !DELIBERATE.contains(key)) {
          meant(key, schema, context)
              .filter(keyword -> !Constraints.written(schema).contains(keyword))
              .ifPresent(
                  keyword ->
                      context.report(
                          WARNING,
                          context.pointer(schema) + "/" + Place.escape(key),
                          quoted(key) + " is no keyword, so it has no effect",
                          "Write " + quoted(keyword) + "."));
        }
      }
    }
  }

  private static Optional<String> meant(String key, SchemaView schema, LintContext context) {
    if (key.length() < SHORTEST || BORROWED.containsKey(key)) {
      return Optional.ofNullable(BORROWED.get(key));
    }
    List<String> alike =
        schema.vocabulary().stream()
            .filter(
                keyword ->
                    keyword.length() >= SHORTEST && keyword.regionMatches(true, 0, key, 0, 1))
            .filter(keyword -> differsInOneSpot(keyword, key))
            .sorted()
            .toList();
    return context.nearest(key, alike);
  }

  /** A slip of the fingers, as opposed to another word: {@code propertyOrder} is no slip. */
  private static boolean differsInOneSpot(String keyword, String key) {
    int kept = Math.max(keyword.length(), key.length()) - LONGEST_SLIP;
    for (int head = 0; head <= Math.min(kept, keyword.length()); head++) {
      int tail = kept - head;
      if (keyword.regionMatches(true, 0, key, 0, head)
          && keyword.regionMatches(true, keyword.length() - tail, key, key.length() - tail, tail)) {
        return true;
      }
    }
    return false;
  }
}
