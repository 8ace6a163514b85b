package dev.tenon.engine.versions.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Contract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Pointers;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonValue;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random steps on random data, from a fixed seed. */
class MigrationPropertiesTest {
  private static final List<String> KEYS = List.of("a", "b", "0", "~/", "");
  private static final List<String> SCALARS =
      List.of("null", "true", "0", "1", "2.50", "-7e30", "1100", "'x'", "'CANARY'");

  private final Random random = new Random(20);

  @Test
  void rollbackRestoresAndLosslessTellsTheTruth() {
    int changed = 0;
    int lossy = 0;
    for (int round = 0; round < 400; round++) {
      List<JsonValue> upward = Samples.versions(Samples.json(steps(1)));
      List<JsonValue> downward = List.of(upward.get(1), upward.get(0));
      for (int sample = 0; sample < 10; sample++) {
        boolean up = random.nextBoolean();
        List<JsonValue> there = up ? upward : downward;
        JsonValue original = Samples.json(object(3));
        String story = there + " on " + original;
        Verdict verdict =
            Samples.TENON.migrate(there, original, new MigrateOptions(up ? 1 : 2, true, false));
        if (!(verdict instanceof Verdict.Migrated migrated)) {
          assertFalse(verdict.toString().contains("CANARY"), story);
          continue;
        }
        assertEquals(original, Samples.rollBack(migrated, migrated.instance()), story);

        MigrateOptions reverse = new MigrateOptions(up ? 2 : 1, true, false);
        Verdict back = Samples.TENON.migrate(up ? downward : upward, migrated.instance(), reverse);
        assertEquals(
            migrated.lossless(),
            back instanceof Verdict.Migrated way && JsonValues.same(original, way.instance()),
            story);
        if (!up) {
          Verdict careful = Samples.TENON.migrate(there, original, Samples.DOWN);
          assertEquals(migrated.lossless(), careful instanceof Verdict.Migrated, story);
        }
        changed += original.equals(migrated.instance()) ? 0 : 1;
        lossy += migrated.lossless() ? 0 : 1;
      }
    }
    assertTrue(changed > 300 && lossy > 150, changed + " changed, " + lossy + " lossy");
  }

  /** A version that nothing may be proved about, so that every doubt is settled by a run. */
  private record Opaque(Version real) implements Version {
    @Override
    public Contract contract() {
      return real.contract();
    }

    @Override
    public Migration migration() {
      return real.migration();
    }

    @Override
    public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
      return real.check(instance, revealKeys, budget);
    }

    @Override
    public LoadedSchema schema() {
      return real.schema();
    }

    @Override
    public boolean declaresSchemaVersion() {
      return real.declaresSchemaVersion();
    }

    @Override
    public boolean checksSchema() {
      return false;
    }
  }

  @Test
  void shortcutsGiveTheAnswersOfTheLongWay() {
    Migrator migrator = new Migrator(Limits.DEFAULTS, Clock.systemUTC());
    int lossless = 0;
    for (int round = 0; round < 600; round++) {
      List<Version> versions = new ArrayList<>();
      for (int number = 1, last = 2 + random.nextInt(2); number <= last; number++) {
        String contract =
            "{'name': 'job', 'version': %d, 'schema': %s, 'migration': %s}"
                .formatted(number, schema(number == last ? 0 : 3), steps(1));
        versions.add((Version) Samples.TENON.admit(Samples.json(contract)));
      }
      if (random.nextInt(4) == 0) {
        Collections.reverse(versions);
      }
      int from = versions.get(0).contract().version();
      MigrateOptions options = new MigrateOptions(from, random.nextBoolean(), false);
      VersionChain versionChain = new VersionChain(versions, List.of());
      for (int sample = 0; sample < 20; sample++) {
        String stamp = random.nextBoolean() ? "'schema_version': " + from + ", " : "";
        String text = "{" + stamp + "'a': " + value(2) + ", 'b': " + value(2) + "}";
        JsonValue original = Samples.json(random.nextBoolean() ? text : object(3));
        Supplier<String> story =
            () -> versions.stream().map(Version::contract).toList() + " on " + original;
        Verdict expected =
            migrator.migrate(
                new VersionChain(versions.stream().map(Opaque::new).toList(), List.of()),
                MigrationInput.of(original),
                options,
                work());
        MigrationInput input =
            new MigrationInput(original, original.toString().length(), true, null);
        assertEquals(expected, migrator.migrate(versionChain, input, options, work()), story);
        assertEquals(
            expected instanceof Verdict.Migrated full
                ? new Verdict.Accepted(full.instance(), null)
                : expected,
            migrator.migrate(
                versionChain,
                new MigrationInput(original, input.size(), false, () -> {}),
                options,
                work()),
            story);
        lossless += expected instanceof Verdict.Migrated full && full.lossless() ? 1 : 0;
      }
    }
    assertTrue(lossless > 400, lossless + " lossless");
  }

  @Test
  void manyStepsOnAWideObjectDoWhatEachDoesAlone() {
    String filler =
        IntStream.range(0, 40)
            .mapToObj(index -> "'f" + index + "': 1")
            .collect(Collectors.joining(","));
    for (int round = 0; round < 100; round++) {
      boolean up = random.nextBoolean();
      JsonValue original = Samples.json("{'a': " + object(2) + ", " + filler + ", 'b': 1}");
      JsonValue expected = original;
      List<String> steps = new ArrayList<>();
      while (steps.size() < 30) {
        String step = step(1);
        try {
          expected = applied(List.of(step), expected, up);
          steps.add(up ? steps.size() : 0, step);
        } catch (MigrationRejection failed) {
          // Only steps that succeed are kept.
        }
      }
      assertEquals(expected.toString(), applied(steps, original, up).toString(), steps::toString);
    }
  }

  private static JsonValue applied(List<String> steps, JsonValue value, boolean up) {
    return Migration.read(Samples.json(steps.toString()).asJsonArray(), Plugins.of())
        .apply(value, ValueLocation.ROOT, MigrationRun.rehearsal(up, Limits.DEFAULTS, work()));
  }

  private static Budget work() {
    return new Budget(Limits.DEFAULTS.work());
  }

  /** Mostly lenient, and here and there against a value that steps map to. */
  private String schema(int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 8)) {
      case 0 -> "{}";
      case 1 -> "{'properties': {'schema_version': {}}}";
      case 2, 3 -> depth == 3 ? schema(depth) : "{'not': {'enum': ['x', true, 0, 2.5]}}";
      case 4 ->
          "{'properties': {'a': %s, 'b': %s}}".formatted(schema(depth - 1), schema(depth - 1));
      case 5 -> "{'items': %1$s, 'additionalProperties': %1$s}".formatted(schema(depth - 1));
      case 6 -> "{'additionalProperties': %s}".formatted(schema(depth - 1));
      default ->
          "{'%s': [%s, %s]}"
              .formatted(pick(List.of("anyOf", "allOf")), schema(depth), schema(depth - 1));
    };
  }

  private String steps(int depth) {
    return IntStream.range(0, 1 + random.nextInt(3))
        .mapToObj(index -> step(depth))
        .collect(Collectors.joining(",", "[", "]"));
  }

  private String step(int depth) {
    String path = pointer();
    String members =
        switch (random.nextInt(depth > 0 ? 10 : 9)) {
          case 0, 1 -> "'move', 'from': '" + pointerOtherThan(path) + "'";
          case 2 -> "'add', 'value': " + value(1);
          case 3 -> "'remove'";
          case 4 -> "'scale', 'factor': " + pick(List.of("0.001", "3", "-1e20"));
          case 5 -> "'mapValues', 'values': [[null, %s], [1, %s]]".formatted(value(0), value(1));
          case 6 -> "'nullToAbsent'";
          case 7 -> "'wrap'";
          case 8 -> "'unwrap'";
          default -> "'each', 'steps': " + steps(depth - 1);
        };
    return "{'op': " + members + ", 'path': '" + path + "'}";
  }

  private String pointerOtherThan(String path) {
    return Stream.generate(this::pointer)
        .filter(each -> !each.equals(path))
        .findFirst()
        .orElseThrow();
  }

  private String pointer() {
    String first = Pointers.child("", pick(KEYS));
    return random.nextInt(3) == 0 ? Pointers.child(first, pick(KEYS)) : first;
  }

  private String value(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(5)) {
      case 0, 1 -> pick(SCALARS);
      case 2 -> "[" + value(depth - 1) + (random.nextBoolean() ? "]" : "," + value(0) + "]");
      default -> object(depth);
    };
  }

  private String object(int depth) {
    return Stream.concat(KEYS.stream(), Stream.of("CANARY"))
        .filter(key -> random.nextBoolean())
        .map(key -> "'" + key + "': " + value(depth - 1))
        .collect(Collectors.joining(",", "{", "}"));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
