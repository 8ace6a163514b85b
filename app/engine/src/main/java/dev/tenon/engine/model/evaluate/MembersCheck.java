package dev.tenon.engine.model.evaluate;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.base.json.KeySet;
import dev.tenon.engine.base.json.KeyTable;
import dev.tenon.engine.base.json.TreeCursor;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.base.pattern.PatternIndex;
import dev.tenon.engine.model.schema.Keywords.ObjectRules;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaPhrase;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every keyword about an object's keys and members, in one pass. */
final class MembersCheck implements Check {
  private record Patterned(EcmaPattern pattern, CheckNode node) {}

  private record KeyRule(CheckNode node, ErrorTemplate template) {}

  private final Schema schema;
  private final KeyTable<NamedMember> named;
  private final Patterned[] patterns;
  private final @Nullable PatternIndex<Patterned> index;
  private final @Nullable CheckNode additional;
  private final @Nullable ExtraKeyErrors extraKeys;
  private final @Nullable KeyRule keys;
  private final @Nullable SizeCheck size;
  private final int required;
  private final boolean hasDependents;

  /** Whether a declared member has no schema but its own. */
  private final boolean plain;

  /** Whether members that the schema does not name are of no concern. */
  private final boolean selective;

  /** Made for the first object that may lack a member. */
  private @Nullable RequiredMembers presence;

  MembersCheck(Schema schema, NodeCompiler compiler) {
    ObjectRules rules = schema.keywords().objects();
    Set<String> requiredNames = Set.copyOf(rules.required());
    List<NamedMember> names = new ArrayList<>();
    for (String name : rules.named()) {
      names.add(
          new NamedMember(
              name,
              names.size(),
              requiredNames.contains(name),
              compiler.optional(rules.properties().get(name))));
    }
    Schema keyRule = rules.names();
    this.schema = schema;
    this.named = new KeyTable<>(names);
    this.required = requiredNames.size();
    this.hasDependents = !rules.dependents().isEmpty();
    this.patterns =
        rules.patterns().stream()
            .map(each -> new Patterned(each.pattern(), compiler.node(each.schema())))
            .toArray(Patterned[]::new);
    this.index =
        patterns.length > PatternIndex.FEW
            ? new PatternIndex<>(List.of(patterns), Patterned::pattern)
            : null;
    this.additional = compiler.optional(rules.additional());
    this.extraKeys =
        additional != null && additional.schema.isFalse()
            ? new ExtraKeyErrors(schema, "additionalProperties")
            : null;
    this.keys =
        keyRule == null
            ? null
            : new KeyRule(
                compiler.node(keyRule),
                new ErrorTemplate(
                    schema,
                    "propertyNames",
                    () -> "must have a key that is " + SchemaPhrase.exact(keyRule)));
    this.size = SizeCheck.of(schema, rules.size(), "Properties", "member");
    this.plain = patterns.length == 0 && keys == null;
    this.selective = plain && additional == null && size == null;
  }

  /** Called once every node is defined. */
  void link() {
    for (NamedMember each : named.keys()) {
      each.unchecked = plain && each.node != null ? each.node.unchecked() : 0;
    }
  }

  /** The only keys that an object may have; null if it may have others. */
  @Nullable Set<String> onlyKeys() {
    return patterns.length == 0 && extraKeys != null ? declared() : null;
  }

  /** The keys without which any object passes; null if one may fail all the same. */
  @Nullable Collection<String> concerns() {
    return selective && required == 0 ? schema.keywords().objects().named() : null;
  }

  List<String> required() {
    return schema.keywords().objects().required();
  }

  private Set<String> declared() {
    return schema.keywords().objects().properties().keySet();
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    Cursor.Children members =
        selective && evaluated == null ? value.atLeast(named) : value.children();
    // Which keys were met: a bit for each named one, and a set of the others.
    long met = 0;
    BitSet further = null;
    KeySet others = null;
    int count = 0;
    int requiredCount = 0;
    boolean valid = true;
    NamedMember previous = null;
    for (; run.goesOn(valid); count++) {
      NamedMember name = members.nextKnown(named, previous);
      String key = name != null ? name.name : members.nextMember();
      if (key == null) {
        break;
      }
      name = name != null ? name : named.get(key, previous);
      previous = name;
      if (name == null) {
        if (value.mayRepeatKeys()) {
          others = others == null ? new KeySet() : others;
          if (!others.add(key)) {
            throw value.repeatedKey();
          }
        }
        valid &= member(key, null, value, run, evaluated, count);
        continue;
      }
      if (RequiredMembers.has(name.number, met, further)) {
        throw value.repeatedKey();
      }
      if (name.number < Long.SIZE) {
        met |= 1L << name.number;
      } else {
        further = further == null ? new BitSet() : further;
        further.set(name.number);
      }
      requiredCount += name.required ? 1 : 0;
      if (!plain || evaluated != null || name.node == null) {
        valid &= member(key, name, value, run, evaluated, count);
      } else if ((name.unchecked & value.bit()) == 0) {
        valid &= run.member(name.node, key, name, value);
      }
    }
    run.budget.spend(1L + count);
    if (requiredCount < required || hasDependents) {
      valid &=
          (run.explains() || (valid && requiredCount == required))
              && presence().test(met, further, run);
    }
    return (size == null || !run.goesOn(valid) || size.test(count, run)) && valid;
  }

  private boolean member(
      String key,
      @Nullable NamedMember name,
      Cursor value,
      Evaluation run,
      @Nullable BitSet evaluated,
      int position) {
    boolean valid = keys == null || isAllowedKey(keys, key, run);
    CheckNode first = name == null ? null : name.node;
    List<CheckNode> further = null;
    Patterned[] candidates =
        index == null ? patterns : index.candidates(key, run.budget).toArray(Patterned[]::new);
    for (Patterned each : candidates) {
      if (each.pattern.find(key, run.budget)) {
        if (first == null) {
          first = each.node;
        } else {
          further = further == null ? new ArrayList<>() : further;
          further.add(each.node);
        }
      }
    }
    CheckNode node = first == null ? additional : first;
    if (node == null) {
      value.skip();
      return valid;
    }
    if (evaluated != null) {
      evaluated.set(position);
    }
    if (first == null && extraKeys != null) {
      return run.explains() && run.stray(key, value, extraKeys.about(key, declared(), run));
    }
    if (further == null) {
      return run.member(node, key, name, value) && valid;
    }
    JsonValue held = Evaluation.hold(value);
    further.add(0, node);
    for (CheckNode each : further) {
      valid &= run.member(each, key, name, run.look(value, held));
    }
    return valid;
  }

  private static boolean isAllowedKey(KeyRule rule, String key, Evaluation run) {
    // A cursor of its own, because the run's may be standing on the member's value.
    return run.attempt(rule.node, new TreeCursor().moveTo(Trees.string(key)), null)
        || run.failAt(key, rule.template);
  }

  private RequiredMembers presence() {
    RequiredMembers known = presence;
    if (known == null) {
      known = new RequiredMembers(schema, key -> requireNonNull(named.get(key)).number);
      presence = known;
    }
    return known;
  }
}
