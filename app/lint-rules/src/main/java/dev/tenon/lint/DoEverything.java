package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonArray;
import jakarta.json.JsonString;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Several tools in one, behind a member that picks the action. */
public final class DoEverything implements LintRule {
  private static final Set<String> SELECTORS = Text.set("action operation op method command");
  private static final Set<String> PAYLOADS =
      Text.set("params parameters args arguments payload data");
  static final int MANY_ACTIONS = 5;

  @Override
  public String id() {
    return "do-everything";
  }

  @Override
  public void check(LintContext context) {
    SchemaView root = context.shown();
    if (Stream.of("oneOf", "anyOf", "if")
        .anyMatch(keyword -> context.find(root, keyword).isPresent())) {
      // The schema itself says what goes with each action.
      return;
    }
    for (SchemaView object : context.conjuncts(root)) {
      Map<String, SchemaView> members = object.properties();
      members.forEach(
          (name, selector) -> {
            if (SELECTORS.contains(name)) {
              fault(object, selector, context)
                  .ifPresent(
                      fault ->
                          context.report(
                              WARNING,
                              selector,
                              quoted(name) + " picks " + fault,
                              "Make a tool of each action, or a \"oneOf\" whose branches give each action its own members."));
            }
          });
    }
  }

  /** How many actions a member of this object picks from; 0 if none does. */
  static int actionCount(SchemaView object, LintContext context) {
    return object.properties().entrySet().stream()
        .filter(member -> SELECTORS.contains(member.getKey()))
        .mapToInt(
            member ->
                context.find(member.getValue(), "enum").orElse(null) instanceof JsonArray listed
                    ? listed.size()
                    : 0)
        .max()
        .orElse(0);
  }

  private static Optional<String> fault(
      SchemaView object, SchemaView selector, LintContext context) {
    List<String> actions =
        context.find(selector, "enum").orElse(null) instanceof JsonArray listed
            ? listed.stream()
                .filter(JsonString.class::isInstance)
                .map(each -> ((JsonString) each).getString())
                .toList()
            : List.of();
    context.spend(20L * actions.size());
    Map<String, SchemaView> members = object.properties();
    Set<String> optional = new HashSet<>(members.keySet());
    optional.removeAll(object.required());
    if (actions.size() >= MANY_ACTIONS && optional.size() > context.options().optionalMembers()) {
      return Optional.of(
          "one of %s actions, and the schema does not say which of %s optional members each takes"
              .formatted(actions.size(), optional.size()));
    }
    if (actions.stream().map(Verb::of).toList().containsAll(List.of(Verb.READS, Verb.DESTROYS))) {
      return Optional.of(
          "between reading and destroying, so no hint can be right for the whole tool");
    }
    boolean hasFreePayload =
        PAYLOADS.stream()
            .map(members::get)
            .anyMatch(
                payload ->
                    payload != null
                        && payload.types().contains("object")
                        && payload.below().isEmpty()
                        && payload.inPlace().isEmpty());
    return hasFreePayload && context.find(selector, "const").isEmpty()
        ? Optional.of("an action whose arguments are a free-form object")
        : Optional.empty();
  }
}
