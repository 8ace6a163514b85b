package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.schema.Keywords.DependentNames;
import dev.tenon.engine.schema.Keywords.ObjectRules;
import dev.tenon.engine.schema.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** {@code required} and {@code dependentRequired}: which members an object must have. */
final class Presence {
  /** A member that is needed: always, or once the trigger is there. Both are by their numbers. */
  private record Need(int trigger, int member, Complaint absence) {}

  private static final int ALWAYS = -1;

  private final Need[] needs;

  Presence(Schema schema, ToIntFunction<String> numbers) {
    ObjectRules rules = schema.keywords().objects();
    List<Need> all = new ArrayList<>();
    for (String name : rules.required()) {
      all.add(
          new Need(
              ALWAYS,
              numbers.applyAsInt(name),
              new Complaint(schema, "required", name, () -> demand(name))));
    }
    for (DependentNames dependent : rules.dependents()) {
      for (String name : dependent.names()) {
        Supplier<String> wording =
            () -> demand(name) + " when it has " + JsonWriter.quote(dependent.trigger());
        all.add(
            new Need(
                numbers.applyAsInt(dependent.trigger()),
                numbers.applyAsInt(name),
                new Complaint(schema, dependent.keyword(), name, wording)));
      }
    }
    this.needs = all.toArray(Need[]::new);
  }

  static String demand(String name) {
    return "must have the member " + JsonWriter.quote(name);
  }

  /** Judges the members that were met: a bit for each of the first 64 numbers, and the others. */
  boolean test(long met, @Nullable BitSet further, Run run) {
    run.budget.spend(needs.length);
    boolean valid = true;
    for (int index = 0; index < needs.length && run.goesOn(valid); index++) {
      Need need = needs[index];
      if (!has(need.member, met, further)
          && (need.trigger == ALWAYS || has(need.trigger, met, further))) {
        valid = run.fail(need.absence);
      }
    }
    return valid;
  }

  static boolean has(int number, long met, @Nullable BitSet further) {
    return number < Long.SIZE ? (met >> number & 1) != 0 : further != null && further.get(number);
  }
}
