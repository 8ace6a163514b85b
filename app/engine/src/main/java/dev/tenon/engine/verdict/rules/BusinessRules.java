package dev.tenon.engine.verdict.rules;

import dev.tenon.api.Caller;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.evaluate.PlacedError;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.spi.BusinessRule;
import dev.tenon.spi.Place;
import dev.tenon.spi.RuleContext;
import dev.tenon.spi.RuleType;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A contract's business rules, compiled, in the order of their errors. */
public final class BusinessRules {
  public static final BusinessRules NONE = new BusinessRules(List.of(), Limits.DEFAULTS);

  private static final int MAX_RULES = 200;

  /** The time that a rule takes to compile grows with its weight, so this bounds both. */
  private static final long MAX_WEIGHT = 5_000_000;

  /** A rule with its error, which is fixed before any instance is seen. */
  private record Entry(
      InstalledPlugin<RuleType> type, BusinessRule rule, PlacedError breach, int weight) {}

  private record Context(Caller caller, Budget budget) implements RuleContext {
    @Override
    public void spend(long steps) {
      budget.spend(Math.max(0, steps));
    }
  }

  private final List<Entry> entries;
  private final Limits limits;

  private BusinessRules(List<Entry> entries, Limits limits) {
    this.entries = entries;
    this.limits = limits;
  }

  /**
   * Compiles the rules. One that is malformed, or whose plugin is missing, refuses the contract.
   */
  public static BusinessRules read(JsonArray definitions, Plugins plugins, Limits limits) {
    if (definitions.size() > MAX_RULES) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED, "a contract may have at most " + MAX_RULES + " rules", "/rules");
    }
    List<Entry> entries = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    for (JsonValue each : definitions) {
      String at = "/rules/" + entries.size();
      if (!(each instanceof JsonObject definition) || definition.getString("id", "").isBlank()) {
        throw new TenonException(
            Code.INVALID_CONTRACT, "a rule is an object with an \"id\" and a \"type\"", at);
      }
      if (!ids.add(definition.getString("id"))) {
        throw new TenonException(Code.INVALID_CONTRACT, "an earlier rule has this id", at + "/id");
      }
      InstalledPlugin<RuleType> type = type(definition, plugins, at);
      BusinessRule rule = compile(type, definition, at);
      PlacedError breach = breach(definition, type.call(rule::defaultMessage), at);
      entries.add(new Entry(type, rule, breach, Math.max(0, type.call(rule::weight))));
      if (weight(entries) > MAX_WEIGHT) {
        throw new TenonException(
            Code.LIMIT_EXCEEDED, "with this one, the contract's rules are too large together", at);
      }
    }
    entries.sort(Comparator.comparing((Entry entry) -> entry.breach.violation().pointer()));
    return new BusinessRules(List.copyOf(entries), limits);
  }

  private static InstalledPlugin<RuleType> type(JsonObject definition, Plugins plugins, String at) {
    Map<String, InstalledPlugin<RuleType>> types = plugins.all(RuleType.class);
    InstalledPlugin<RuleType> type = types.get(definition.getString("type", ""));
    if (type == null) {
      throw new TenonException(
          Code.INVALID_CONTRACT,
          "\"type\" must name a rule plugin; "
              + (types.isEmpty()
                  ? "none is installed"
                  : "use " + Wording.names(types.keySet(), "or")),
          at + "/type");
    }
    return type;
  }

  private static BusinessRule compile(
      InstalledPlugin<RuleType> type, JsonObject definition, String at) {
    return type.call(
        () -> {
          try {
            return type.plugin().compile(definition);
          } catch (IllegalArgumentException e) {
            // No instance has been seen yet, so the plugin's own words are safe to repeat.
            throw new TenonException(
                Code.INVALID_CONTRACT, "the rule cannot be used: " + e.getMessage(), at);
          }
        });
  }

  private static PlacedError breach(
      JsonObject definition, Optional<String> defaultMessage, String at) {
    String id = definition.getString("id");
    String pointer = text(definition, "pointer", "", at);
    Place place = Place.ROOT;
    for (String token :
        Pointers.parse(pointer)
            .orElseThrow(
                () ->
                    new TenonException(
                        Code.INVALID_CONTRACT,
                        "this must be a pointer, such as \"/budget\"",
                        at + "/pointer"))) {
      place = place.member(token);
    }
    String message =
        text(
            definition,
            "message",
            defaultMessage.orElse("must satisfy the rule " + JsonValues.quote(id)),
            at);
    return new PlacedError(
        place, new Violation(Code.BUSINESS_RULE, pointer, null, null, null, id, message));
  }

  private static String text(JsonObject definition, String name, String fallback, String at) {
    if (!(definition.getOrDefault(name, Trees.string(fallback)) instanceof JsonString text)) {
      throw new TenonException(
          Code.INVALID_CONTRACT, "\"" + name + "\" must be a string", at + "/" + name);
    }
    return text.getString();
  }

  /** The rules that depend on the instance alone. */
  public BusinessRules pure() {
    return new BusinessRules(
        entries.stream().filter(entry -> entry.type.call(entry.rule::isPure)).toList(), limits);
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** An estimate of the bytes that they hold. */
  public long weight() {
    return weight(entries);
  }

  private static long weight(List<Entry> entries) {
    return entries.stream().mapToLong(Entry::weight).sum();
  }

  /** The errors of an instance that its schema has accepted. */
  public List<PlacedError> breaches(JsonValue instance, Caller caller, Budget budget) {
    if (entries.isEmpty()) {
      return List.of();
    }
    Context context = new Context(caller, budget);
    List<PlacedError> breaches = new ArrayList<>();
    for (Entry entry : entries) {
      boolean holds = entry.type.call(() -> entry.rule.holds(instance, context));
      // A rule that swallowed the end of its budget has not passed.
      budget.spend(1);
      if (!holds) {
        breaches.add(entry.breach);
      }
    }
    return breaches;
  }

  public Verdict check(JsonValue instance, Caller caller, Budget budget) {
    List<PlacedError> breaches = breaches(instance, caller, budget);
    return breaches.isEmpty() ? Verdict.Accepted.PLAIN : PlacedError.rejection(breaches, limits);
  }
}
