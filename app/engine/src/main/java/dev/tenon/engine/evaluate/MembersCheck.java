package dev.tenon.engine.evaluate;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.TreeCursor;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.pattern.EcmaPattern;
import dev.tenon.engine.schema.Keywords.DependentNames;
import dev.tenon.engine.schema.Keywords.ObjectRules;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every keyword about an object's keys and members, in one pass. */
final class MembersCheck implements Check {
  /** A key that the schema spells out, with its number among those and its schema, if any. */
  private record Named(int number, @Nullable Node node) {}

  private record Patterned(EcmaPattern pattern, Node node) {}

  private final Schema schema;
  private final ObjectRules rules;
  private final Map<String, Named> named = new HashMap<>();
  private final List<Patterned> patterns;
  private final @Nullable Node additional;
  private final @Nullable Node keys;

  /** The required names have the lowest numbers, so that counting them is a comparison. */
  private final int required;

  private final boolean plain;

  MembersCheck(Schema schema, NodeCompiler compiler) {
    this.schema = schema;
    this.rules = schema.keywords().objects();
    for (Collection<String> names : List.of(rules.required(), rules.named())) {
      for (String name : names) {
        named.putIfAbsent(
            name, new Named(named.size(), compiler.optional(rules.properties().get(name))));
      }
    }
    this.required = Set.copyOf(rules.required()).size();
    this.patterns =
        rules.patterns().stream()
            .map(each -> new Patterned(each.pattern(), compiler.node(each.schema())))
            .toList();
    this.additional = compiler.optional(rules.additional());
    this.keys = compiler.optional(rules.names());
    this.plain = patterns.isEmpty() && keys == null;
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    Cursor.Children members = value.children();
    // Which keys were met: the first 64 named ones cost a bit each, and the others a set.
    long met = 0;
    Set<String> others = null;
    int count = 0;
    int requiredCount = 0;
    boolean valid = true;
    for (String key = members.nextMember(); key != null; key = members.nextMember(), count++) {
      Named name = named.get(key);
      if (name != null && name.number < Long.SIZE) {
        if ((met >> name.number & 1) != 0) {
          throw value.repeatedKey();
        }
        met |= 1L << name.number;
      } else if (name != null || value.mayRepeatKeys()) {
        others = others == null ? new HashSet<>() : others;
        if (!others.add(key)) {
          throw value.repeatedKey();
        }
      }
      Node declared = name == null ? null : name.node;
      if (name != null && name.number < required) {
        requiredCount++;
      }
      valid &=
          (plain && declared != null && evaluated == null)
              ? run.member(declared, key, true, value)
              : member(key, declared, value, run, evaluated, count);
      if (!run.goesOn(valid)) {
        run.budget.spend(count);
        return false;
      }
    }
    run.budget.spend(count);
    if (requiredCount < required || !rules.dependents().isEmpty()) {
      valid &= hasRequired(met, others, run);
    }
    return SizeCheck.MEMBERS.test(rules.size(), count, schema, run) && valid;
  }

  private boolean member(
      String key,
      @Nullable Node declared,
      Cursor value,
      Run run,
      @Nullable BitSet evaluated,
      int position) {
    boolean valid = keys == null || isAllowedKey(keys, key, run);
    List<Node> applying = new ArrayList<>(1);
    if (declared != null) {
      applying.add(declared);
    }
    for (Patterned each : patterns) {
      if (each.pattern.find(key, run.budget)) {
        applying.add(each.node);
      }
    }
    if (applying.isEmpty() && additional == null) {
      value.skip();
      return valid;
    }
    if (evaluated != null) {
      evaluated.set(position);
    }
    if (applying.isEmpty() && additional != null) {
      if (additional.schema.isFalse()) {
        value.skip();
        return run.unknownMember(key, schema, "additionalProperties");
      }
      applying.add(additional);
    }
    JsonValue held = applying.size() > 1 ? Run.hold(value) : null;
    for (Node node : applying) {
      valid =
          run.goesOn(valid)
              && run.member(node, key, declared != null, run.look(value, held))
              && valid;
    }
    return valid;
  }

  private boolean isAllowedKey(Node rule, String key, Run run) {
    // A cursor of its own, because the run's may be standing on the member's value.
    return run.attempt(rule, new TreeCursor().moveTo(Trees.string(key)), null)
        || run.failAt(
            key,
            schema,
            "propertyNames",
            () -> "must have a key that is " + Wording.summary(rule.schema));
  }

  private boolean hasRequired(long met, @Nullable Set<String> others, Run run) {
    Predicate<String> present =
        key -> {
          run.budget.spend(1);
          int number = requireNonNull(named.get(key)).number;
          return number < Long.SIZE
              ? (met >> number & 1) != 0
              : others != null && others.contains(key);
        };
    boolean valid = true;
    for (String name : rules.required()) {
      if (run.goesOn(valid) && !present.test(name)) {
        valid =
            run.failFor(
                name, schema, "required", () -> "must have the member " + JsonWriter.quote(name));
      }
    }
    for (DependentNames dependent : rules.dependents()) {
      for (String name :
          present.test(dependent.trigger()) ? dependent.names() : List.<String>of()) {
        if (!present.test(name)) {
          valid =
              run.failFor(
                  name,
                  schema,
                  dependent.keyword(),
                  () ->
                      "must have the member "
                          + JsonWriter.quote(name)
                          + " when it has "
                          + JsonWriter.quote(dependent.trigger()));
        }
      }
    }
    return valid;
  }
}
