package dev.tenon.engine.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Random;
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
            back instanceof Verdict.Migrated way && Trees.same(original, way.instance()),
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
