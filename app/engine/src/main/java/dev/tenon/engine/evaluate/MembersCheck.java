package dev.tenon.engine.evaluate;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Key;
import dev.tenon.engine.json.KeySet;
import dev.tenon.engine.json.TreeCursor;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.pattern.EcmaPattern;
import dev.tenon.engine.schema.Gist;
import dev.tenon.engine.schema.Keywords.DependentNames;
import dev.tenon.engine.schema.Keywords.ObjectRules;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every keyword about an object's keys and members, in one pass. */
final class MembersCheck implements Check {
  /**
   * A key that the schema spells out, with its position among those in the author's order and, if
   * it has one, its schema.
   */
  private static final class Named extends Key {
    private static final long serialVersionUID = 1;

    final String name;
    final int number;
    final boolean required;
    final transient @Nullable Node node;

    /** The bits of the values that pass with no check; see {@link Node#unchecked}. */
    int unchecked;

    Named(String name, int number, boolean required, @Nullable Node node) {
      super(name);
      this.name = name;
      this.number = number;
      this.required = required;
      this.node = node;
    }
  }

  private record Patterned(EcmaPattern pattern, Node node) {}

  private final Schema schema;
  private final ObjectRules rules;
  private final Map<String, Named> named = new HashMap<>();
  private final Named[] inOrder;
  private final List<Patterned> patterns;
  private final @Nullable Node additional;
  private final @Nullable Node keys;
  private final int required;
  private final Supplier<String> keyMessage;

  /** Whether a declared member has no schema but its own. */
  private final boolean plain;

  /** Whether anything but {@code required} is left to check after the last member. */
  private final boolean countsOrDepends;

  MembersCheck(Schema schema, NodeCompiler compiler) {
    this.schema = schema;
    this.rules = schema.keywords().objects();
    Set<String> requiredNames = Set.copyOf(rules.required());
    Set<String> names = rules.named();
    this.inOrder = new Named[names.size()];
    for (String name : names) {
      Named each =
          new Named(
              name,
              named.size(),
              requiredNames.contains(name),
              compiler.optional(rules.properties().get(name)));
      inOrder[each.number] = each;
      named.put(name, each);
    }
    this.required = requiredNames.size();
    this.patterns =
        rules.patterns().stream()
            .map(each -> new Patterned(each.pattern(), compiler.node(each.schema())))
            .toList();
    this.additional = compiler.optional(rules.additional());
    this.keys = compiler.optional(rules.names());
    this.keyMessage =
        Once.of(() -> "must have a key that is " + Gist.exact(requireNonNull(rules.names())));
    this.plain = patterns.isEmpty() && keys == null;
    this.countsOrDepends = !rules.dependents().isEmpty() || !rules.size().equals(Size.ANY);
  }

  /** Called once every node is defined. */
  void link() {
    for (Named each : inOrder) {
      each.unchecked = plain && each.node != null ? each.node.unchecked() : 0;
    }
  }

  /** The only keys that an object may have; null if it may have others. */
  @Nullable Set<String> onlyKeys() {
    return patterns.isEmpty() && additional != null && additional.schema.isFalse()
        ? rules.properties().keySet()
        : null;
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    Cursor.Children members = value.children();
    // Which keys were met: the first 64 named ones cost a bit each, and the others a set.
    long met = 0;
    KeySet others = null;
    int count = 0;
    int requiredCount = 0;
    boolean valid = true;
    // Models mostly keep the schema's order, so the next key can be guessed.
    for (int next = 0; run.goesOn(valid); count++) {
      Named guess = next < inOrder.length ? inOrder[next] : null;
      String key = guess == null ? members.nextMember() : members.nextMember(guess);
      if (key == null) {
        break;
      }
      Named name = guess != null && guess.name.equals(key) ? guess : named.get(key);
      if (name != null && name.number < Long.SIZE) {
        if ((met >> name.number & 1) != 0) {
          throw value.repeatedKey();
        }
        met |= 1L << name.number;
      } else if (name != null || value.mayRepeatKeys()) {
        others = others == null ? new KeySet() : others;
        if (!others.add(key)) {
          throw value.repeatedKey();
        }
      }
      Node declared = null;
      if (name != null) {
        declared = name.node;
        next = name.number + 1;
        requiredCount += name.required ? 1 : 0;
        if ((name.unchecked & value.bit()) != 0 && evaluated == null) {
          continue;
        }
      }
      valid &=
          (plain && declared != null && evaluated == null)
              ? run.member(declared, key, true, value)
              : member(key, declared, value, run, evaluated, count);
    }
    run.budget.spend(count);
    if (run.goesOn(valid) && (requiredCount < required || countsOrDepends)) {
      valid &= (requiredCount == required || run.explains()) && hasRequired(met, others, run);
      valid &= SizeCheck.MEMBERS.test(rules.size(), count, schema, run);
    }
    return valid;
  }

  private boolean member(
      String key,
      @Nullable Node declared,
      Cursor value,
      Run run,
      @Nullable BitSet evaluated,
      int position) {
    boolean valid = keys == null || isAllowedKey(keys, key, run);
    Node first = declared;
    List<Node> further = List.of();
    for (Patterned each : patterns) {
      if (each.pattern.find(key, run.budget)) {
        if (first == null) {
          first = each.node;
        } else {
          further = Stream.concat(further.stream(), Stream.of(each.node)).toList();
          run.budget.spend(further.size());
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
    if (first == null && node.schema.isFalse()) {
      return run.unknownMember(key, value, schema, "additionalProperties");
    }
    JsonValue held = further.isEmpty() ? null : Run.hold(value);
    valid &= run.member(node, key, declared != null, run.look(value, held));
    for (int index = 0; index < further.size(); index++) {
      valid &= run.member(further.get(index), key, declared != null, run.look(value, held));
    }
    return valid;
  }

  private boolean isAllowedKey(Node rule, String key, Run run) {
    // A cursor of its own, because the run's may be standing on the member's value.
    return run.attempt(rule, new TreeCursor().moveTo(Trees.string(key)), null)
        || run.failAt(key, schema, "propertyNames", keyMessage);
  }

  private boolean hasRequired(long met, @Nullable KeySet others, Run run) {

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
