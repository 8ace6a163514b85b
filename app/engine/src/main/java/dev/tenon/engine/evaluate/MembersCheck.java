package dev.tenon.engine.evaluate;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.KeySet;
import dev.tenon.engine.json.KeyTable;
import dev.tenon.engine.json.TreeCursor;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.pattern.EcmaPattern;
import dev.tenon.engine.pattern.PatternIndex;
import dev.tenon.engine.schema.Gist;
import dev.tenon.engine.schema.Keywords.ObjectRules;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every keyword about an object's keys and members, in one pass. */
final class MembersCheck implements Check {
  private record Patterned(EcmaPattern pattern, Node node) {}

  private record KeyRule(Node node, Complaint complaint) {}

  private final Schema schema;
  private final KeyTable<Named> named;
  private final Patterned[] patterns;
  private final @Nullable PatternIndex<Patterned> index;
  private final @Nullable Node additional;
  private final @Nullable Strays strays;
  private final @Nullable KeyRule keys;
  private final @Nullable SizeCheck size;
  private final int required;
  private final boolean hasDependents;

  /** Whether a declared member has no schema but its own. */
  private final boolean plain;

  /** Whether members that the schema does not name are of no concern. */
  private final boolean selective;

  /** Made for the first object that may lack a member. */
  private @Nullable Presence presence;

  MembersCheck(Schema schema, NodeCompiler compiler) {
    ObjectRules rules = schema.keywords().objects();
    Set<String> requiredNames = Set.copyOf(rules.required());
    List<Named> names = new ArrayList<>();
    for (String name : rules.named()) {
      names.add(
          new Named(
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
    this.strays =
        additional != null && additional.schema.isFalse()
            ? new Strays(schema, "additionalProperties")
            : null;
    this.keys =
        keyRule == null
            ? null
            : new KeyRule(
                compiler.node(keyRule),
                new Complaint(
                    schema,
                    "propertyNames",
                    () -> "must have a key that is " + Gist.exact(keyRule)));
    this.size = SizeCheck.of(schema, rules.size(), "Properties", "member");
    this.plain = patterns.length == 0 && keys == null;
    this.selective = plain && additional == null && size == null;
  }

  /** Called once every node is defined. */
  void link() {
    for (Named each : named.keys()) {
      each.unchecked = plain && each.node != null ? each.node.unchecked() : 0;
    }
  }

  /** The only keys that an object may have; null if it may have others. */
  @Nullable Set<String> onlyKeys() {
    return patterns.length == 0 && strays != null ? declared() : null;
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
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    Cursor.Children members =
        selective && evaluated == null ? value.atLeast(named) : value.children();
    // Which keys were met: a bit for each named one, and a set of the others.
    long met = 0;
    BitSet further = null;
    KeySet others = null;
    int count = 0;
    int requiredCount = 0;
    boolean valid = true;
    for (; run.goesOn(valid); count++) {
      Named name = members.nextKnown(named);
      String key = name != null ? name.name : members.nextMember();
      if (key == null) {
        break;
      }
      name = name != null ? name : named.get(key);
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
      if (Presence.has(name.number, met, further)) {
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
      @Nullable Named name,
      Cursor value,
      Run run,
      @Nullable BitSet evaluated,
      int position) {
    boolean valid = keys == null || isAllowedKey(keys, key, run);
    Node first = name == null ? null : name.node;
    List<Node> further = null;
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
    Node node = first == null ? additional : first;
    if (node == null) {
      value.skip();
      return valid;
    }
    if (evaluated != null) {
      evaluated.set(position);
    }
    if (first == null && strays != null) {
      return run.explains() && run.stray(key, value, strays.about(key, declared(), run));
    }
    if (further == null) {
      return run.member(node, key, name, value) && valid;
    }
    JsonValue held = Run.hold(value);
    further.add(0, node);
    for (Node each : further) {
      valid &= run.member(each, key, name, run.look(value, held));
    }
    return valid;
  }

  private static boolean isAllowedKey(KeyRule rule, String key, Run run) {
    // A cursor of its own, because the run's may be standing on the member's value.
    return run.attempt(rule.node, new TreeCursor().moveTo(Trees.string(key)), null)
        || run.failAt(key, rule.complaint);
  }

  private Presence presence() {
    Presence known = presence;
    if (known == null) {
      known = new Presence(schema, key -> requireNonNull(named.get(key)).number);
      presence = known;
    }
    return known;
  }
}
