package dev.tenon.fuzz;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.json.JsonWriter;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The command behind {@code it/fuzz/run}. Its seconds are those of its thread's CPU time. */
public final class Fuzz {
  private static final double SLOW_SECONDS = 3;
  private static final double SHRINKING_SECONDS = 10;

  private Fuzz() {}

  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(System.getProperty("tenon.root", "."));
    List<String> names = Target.ALL.stream().map(Target::name).toList();
    Map<String, String> options =
        new HashMap<>(
            Map.of(
                "--seconds",
                "60",
                "--seed",
                "1",
                "--only",
                String.join(",", names),
                "--data",
                root.resolve("../shared/data").toString()));
    boolean known = arguments.length % 2 == 0;
    for (int index = 0; known && index < arguments.length; index += 2) {
      known = options.put(arguments[index], arguments[index + 1]) != null;
    }
    List<String> only = List.of(options.getOrDefault("--only", "").split(",", -1));
    String seconds = options.getOrDefault("--seconds", "");
    String seed = options.getOrDefault("--seed", "");
    if (!known
        || !names.containsAll(only)
        || !seconds.matches("\\d{1,9}")
        || !seed.matches("\\d{1,9}")) {
      System.err.println(
          "usage: it/fuzz/run [--seconds N] [--seed S] [--only TARGET,...] [--data DIR]");
      System.err.println("The targets are " + String.join(", ", names) + ".");
      System.exit(2);
    }
    Seeds seeds = Seeds.read(root, Path.of(options.getOrDefault("--data", "")));
    System.out.println(seeds.contracts().size() + " contracts to start from");
    int faults = 0;
    for (Target target : Target.ALL) {
      if (only.contains(target.name())) {
        faults +=
            run(target, seeds, Long.parseLong(seed), Double.parseDouble(seconds) / only.size());
      }
    }
    System.exit(faults == 0 ? 0 : 1);
  }

  private static int run(Target target, Seeds seeds, long seed, double seconds) {
    Set<String> kinds = new HashSet<>();
    Dice dice = new Dice(seed);
    int inputs = 0;
    int judged = 0;
    for (double end = now() + seconds; now() < end; inputs++) {
      JsonObject input = target.input(dice, seeds);
      double start = now();
      try {
        judged += target.check(input) ? 1 : 0;
        if (now() - start > SLOW_SECONDS && kinds.add("slow")) {
          report(target, "slow", input);
        }
      } catch (RuntimeException | AssertionError | VirtualMachineError e) {
        if (kinds.add(kind(e))) {
          JsonObject smallest = shrink(target, input, kind(e));
          report(target, kind(e), smallest);
          fault(target, smallest).ifPresent(fault -> fault.printStackTrace(System.out));
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%-10s %,9d inputs, %,9d judged in full, %d kinds of fault%n",
        target.name(),
        inputs,
        judged,
        kinds.size());
    return kinds.size();
  }

  private static void report(Target target, String kind, JsonObject input) {
    System.out.printf(
        "FAULT {\"about\": %s, \"target\": \"%s\", \"input\": %s}%n",
        JsonValues.quote(kind), target.name(), JsonWriter.text(input));
  }

  private static JsonObject shrink(Target target, JsonObject input, String kind) {
    double end = now() + SHRINKING_SECONDS;
    JsonObject smallest = input;
    for (boolean shrunk = true; shrunk; ) {
      shrunk = false;
      List<Supplier<JsonValue>> candidates = Edits.smaller(smallest);
      for (int next = 0; next < candidates.size() && now() < end; next++) {
        if (candidates.get(next).get() instanceof JsonObject smaller
            && smaller.keySet().equals(input.keySet())
            && fault(target, smaller).map(Fuzz::kind).equals(Optional.of(kind))) {
          smallest = smaller;
          candidates = Edits.smaller(smallest);
          shrunk = true;
        }
      }
    }
    return smallest;
  }

  private static Optional<Throwable> fault(Target target, JsonObject input) {
    try {
      target.check(input);
      return Optional.empty();
    } catch (RuntimeException | AssertionError | VirtualMachineError e) {
      return Optional.of(e);
    }
  }

  /** What went wrong and, for an exception, the first place in Tenon's code that it passed. */
  private static String kind(Throwable fault) {
    Throwable cause = fault.getCause();
    if (fault instanceof AssertionError) {
      return cause == null
          ? "" + fault.getMessage()
          : fault.getMessage() + ": " + cause.getMessage();
    }
    return fault.getClass().getSimpleName()
        + Stream.of(fault.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("dev.tenon."))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
  }

  private static double now() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
