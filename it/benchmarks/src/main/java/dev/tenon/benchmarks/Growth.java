package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Compatibility.Outcome;
import dev.tenon.api.LintOptions;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** Measures what ten times the input costs. Exits with 0 if the target holds. */
public final class Growth {
  /** One profile compiles no tool that leaves these unsaid. */
  static final String HINTS = "{'readOnlyHint':true,'destructiveHint':false,'openWorldHint':false}";

  private static final double TARGET = 15;

  /** A family over this is measured for longer, since noise only ever adds to a cost. */
  private static final double DOUBTFUL = 12.5;

  private static final int LOOKS = 6;
  private static final long LOOK_NANOS = 400_000_000;
  private static final long ROUND_NANOS = 10_000_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final Tenon TENON = TenonJobs.UNCACHED;

  /** Its task is made for a family and a size, and says whether it gave a whole answer. */
  private record Operation(
      String name, List<Family> families, BiFunction<Family, Integer, BooleanSupplier> task) {}

  /** The answer's growth is 10 unless it is more. Nothing can cost less than its answer. */
  private record Ratios(String family, double time, double memory, double answer, double millis) {
    double worst() {
      return Math.max(time, memory) * 10 / answer;
    }
  }

  /** The least that one call of a task has cost. */
  private static final class Least {
    final BooleanSupplier task;
    double nanos = Double.MAX_VALUE;
    double bytes = Double.MAX_VALUE;

    Least(BooleanSupplier task) {
      this.task = task;
    }

    void round() {
      long calls = Math.max(1, (long) (ROUND_NANOS / nanos));
      long allocated = THREADS.getCurrentThreadAllocatedBytes();
      long start = THREADS.getCurrentThreadCpuTime();
      for (long call = 0; call < calls; call++) {
        if (!task.getAsBoolean()) {
          throw new IllegalStateException("the answer is not whole");
        }
      }
      nanos = Math.min(nanos, (THREADS.getCurrentThreadCpuTime() - start) / (double) calls);
      bytes =
          Math.min(bytes, (THREADS.getCurrentThreadAllocatedBytes() - allocated) / (double) calls);
    }
  }

  private Growth() {}

  /** With an argument, prints each "operation: family" that this regular expression finds. */
  public static void main(String[] arguments) {
    String only = arguments.length == 0 ? "" : arguments[0];
    boolean holds = true;
    for (Operation operation : operations()) {
      List<Ratios> all = new ArrayList<>();
      for (Family family : operation.families) {
        if ((operation.name + ": " + family.name()).matches(".*(" + only + ").*")) {
          all.add(measure(operation, family));
        }
      }
      all.sort(Comparator.comparingDouble(Ratios::worst).reversed());
      for (int index = 0; index < all.size(); index++) {
        Ratios each = all.get(index);
        holds &= each.worst() <= TARGET;
        if (index == 0 || Math.max(each.time, each.memory) > TARGET || !only.isEmpty()) {
          System.out.printf(
              Locale.ROOT,
              "  %-26s %-22s time %5.1f  memory %5.1f  (%.2f ms)%s%n",
              operation.name,
              each.family,
              each.time,
              each.memory,
              each.millis,
              each.answer > 10
                  ? String.format(Locale.ROOT, "  its answer is %.0f times as long", each.answer)
                  : "");
        }
      }
    }
    System.out.printf(
        Locale.ROOT, "    target at most %.0f times: %s%n", TARGET, Row.verdict(holds));
    System.exit(holds ? 0 : 1);
  }

  private static Ratios measure(Operation operation, Family family) {
    try {
      Least small = new Least(operation.task.apply(family, family.size()));
      Least large = new Least(operation.task.apply(family, 10 * family.size()));
      double answer = operation.name.equals("cases") ? growthOfCases(family) : 10;
      Ratios ratios = look(family, small, large, answer);
      for (int looks = 1; looks < LOOKS && ratios.worst() > DOUBTFUL; looks++) {
        ratios = look(family, small, large, answer);
      }
      return ratios;
    } catch (TenonException | IllegalStateException e) {
      double never = Double.POSITIVE_INFINITY;
      return new Ratios(family.name() + ": " + e.getMessage(), never, never, 10, never);
    }
  }

  /** The sizes take turns, so that both meet the same compiled code. */
  private static Ratios look(Family family, Least small, Least large, double answer) {
    long end = THREADS.getCurrentThreadCpuTime() + LOOK_NANOS;
    for (int round = 0; round < 4 || THREADS.getCurrentThreadCpuTime() < end; round++) {
      large.round();
      small.round();
    }
    return new Ratios(
        family.name(),
        large.nanos / small.nanos,
        // Some verdicts allocate nothing at either size.
        (large.bytes + 1) / (small.bytes + 1),
        answer,
        large.nanos / 1e6);
  }

  /**
   * Each case repeats the required members and the way to its target, so their text is a square.
   */
  private static double growthOfCases(Family family) {
    IntToLongFunction length =
        size ->
            TENON.admit(contract(family, size, 50)).cases().cases().stream()
                .mapToLong(each -> each.instance().toString().length())
                .sum();
    double growth =
        length.applyAsLong(5 * family.size()) / (double) length.applyAsLong(family.size() / 2);
    return growth > TARGET ? growth : 10;
  }

  private static List<Operation> operations() {
    List<Operation> all = new ArrayList<>();
    for (ProfileInfo profile : TENON.profiles()) {
      if (profile.latest()) {
        all.add(
            new Operation(
                "compile " + profile.id(),
                Family.SCHEMAS,
                (family, size) -> compile(family, size, profile.id())));
      }
    }
    List<Family> both = Stream.concat(Family.SCHEMAS.stream(), Family.INSTANCES.stream()).toList();
    all.add(new Operation("validate", both, Growth::validate));
    all.add(new Operation("diff", Family.SCHEMAS, Growth::diff));
    all.add(new Operation("lint", Family.SCHEMAS, Growth::lint));
    all.add(new Operation("cases", Family.SCHEMAS, (family, size) -> cases(family, size / 2)));
    all.add(new Operation("migrate", Family.MIGRATIONS, Growth::migrate));
    return all;
  }

  private static BooleanSupplier compile(Family family, int size, String profile) {
    JsonValue contract = contract(family, size, 50);
    return () -> TENON.admit(contract).compile(profile).bytes() > 0;
  }

  private static BooleanSupplier validate(Family family, int size) {
    AdmittedContract contract = TENON.admit(contract(family, size, 50));
    byte[] instance = bytes(family.instance().apply(size));
    return () -> contract.validate(instance, ValidateOptions.DEFAULTS) instanceof Verdict.Accepted;
  }

  /** Every bound is loosened: one direction needs a proof, and the other a witness. */
  private static BooleanSupplier diff(Family family, int size) {
    AdmittedContract old = TENON.admit(contract(family, size, 50));
    AdmittedContract next = TENON.admit(contract(family, size, 60));
    return () ->
        Stream.of(TENON.diff(old, next))
            .allMatch(
                diff ->
                    diff.backward().verdict() == Outcome.COMPATIBLE
                        && diff.forward().verdict() == Outcome.BREAKING
                        && !diff.truncated());
  }

  private static BooleanSupplier lint(Family family, int size) {
    AdmittedContract contract = TENON.admit(contract(family, size, 50));
    LintOptions usual = LintOptions.DEFAULTS;
    LintOptions everyFinding =
        new LintOptions(
            List.of(),
            usual.toolBytes(),
            usual.descriptionLength(),
            usual.optionalMembers(),
            1_000_000);
    return () -> !contract.lint(everyFinding).truncated();
  }

  /** Called with half the size, since an answer holds at most 5,000 cases. */
  private static BooleanSupplier cases(Family family, int size) {
    AdmittedContract contract = TENON.admit(contract(family, size, 50));
    return () -> !contract.cases().truncated();
  }

  private static BooleanSupplier migrate(Family family, int size) {
    String version = "{'name':'t','schema':{'type':'object'},'version':";
    List<JsonValue> versions =
        List.of(
            json(version + "1}"),
            json(version + "2,'migration':[" + family.schema().apply(size) + "]}"));
    JsonValue instance = json(family.instance().apply(size));
    MigrateOptions options = new MigrateOptions(1, false, false);
    return () -> TENON.migrate(versions, instance, options) instanceof Verdict.Migrated;
  }

  private static JsonValue contract(Family family, int size, int bound) {
    return json(
        "{'name':'t','annotations':"
            + HINTS
            + ",'schema':"
            + family.schema().apply(size).replace("MAX", "" + bound)
            + "}");
  }

  static JsonValue json(String text) {
    return TENON.parse(bytes(text));
  }

  private static byte[] bytes(String text) {
    return text.replace('\'', '"').getBytes(UTF_8);
  }
}
