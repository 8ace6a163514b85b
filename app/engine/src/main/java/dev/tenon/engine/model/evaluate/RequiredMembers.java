package dev.tenon.engine.model.evaluate;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.model.schema.Keywords.DependentNames;
import dev.tenon.engine.model.schema.Keywords.ObjectRules;
import dev.tenon.engine.model.schema.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** {@code required} and {@code dependentRequired}: which members an object must have. */
final class RequiredMembers {
  /** A member that is needed, by its number. */
  private record Need(int member, ErrorTemplate absence) {}

  private final List<Need> always = new ArrayList<>();

  /** What each member, by its number, brings with it. */
  private final List<List<Need>> byTrigger = new ArrayList<>();

  RequiredMembers(Schema schema, ToIntFunction<String> numbers) {
    ObjectRules rules = schema.keywords().objects();
    for (String name : rules.required()) {
      always.add(
          new Need(
              numbers.applyAsInt(name),
              new ErrorTemplate(schema, "required", name, () -> demand(name))));
    }
    for (DependentNames dependent : rules.dependents()) {
      int trigger = numbers.applyAsInt(dependent.trigger());
      while (byTrigger.size() <= trigger) {
        byTrigger.add(new ArrayList<>());
      }
      List<Need> needs = byTrigger.get(trigger);
      for (String name : dependent.names()) {
        Supplier<String> wording =
            () -> demand(name) + " when it has " + JsonValues.quote(dependent.trigger());
        needs.add(
            new Need(
                numbers.applyAsInt(name),
                new ErrorTemplate(schema, dependent.keyword(), name, wording)));
      }
    }
  }

  static String demand(String name) {
    return "must have the member " + JsonValues.quote(name);
  }

  /** Judges the members that were met: a bit for each of the first 64 numbers, and the others. */
  boolean test(long met, @Nullable BitSet further, Evaluation run) {
    boolean valid = test(always, met, further, run);
    if (!byTrigger.isEmpty()) {
      BitSet all = BitSet.valueOf(new long[] {met});
      if (further != null) {
        all.or(further);
      }
      for (int each = all.nextSetBit(0);
          each >= 0 && each < byTrigger.size();
          each = all.nextSetBit(each + 1)) {
        valid &= test(byTrigger.get(each), met, further, run);
      }
    }
    return valid;
  }

  private static boolean test(
      List<Need> needs, long met, @Nullable BitSet further, Evaluation run) {
    run.budget.spend(needs.size());
    boolean valid = true;
    for (int index = 0; index < needs.size() && run.goesOn(valid); index++) {
      Need need = needs.get(index);
      valid &= has(need.member, met, further) || run.fail(need.absence);
    }
    return valid;
  }

  static boolean has(int number, long met, @Nullable BitSet further) {
    return number < Long.SIZE ? (met >> number & 1) != 0 : further != null && further.get(number);
  }
}
