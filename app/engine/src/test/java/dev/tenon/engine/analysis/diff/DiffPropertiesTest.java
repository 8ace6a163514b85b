package dev.tenon.engine.analysis.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.ContractReader;
import dev.tenon.engine.model.admit.LoadedContract;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Holds verdicts on generated pairs of schemas against the evaluator. */
class DiffPropertiesTest {
  private static final int PAIRS = Integer.getInteger("pairs", 400);
  private static final int INSTANCES = 200;

  @Test
  void noInstanceContradictsAVerdict() {
    checkPairs(false, PAIRS / 15);
  }

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void extremeNumbersGetRightVerdictsToo() {
    checkPairs(true, PAIRS / 5);
  }

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void wideningAnIntegerRangeIsProvedWhateverItsSize() {
    List<String> ends =
        List.of("9", "2147483647", "4294967296", "9007199254740991", "1e30", "1e999999999");
    for (int wider = 1; wider < ends.size(); wider++) {
      for (String narrower : ends.subList(0, wider)) {
        Diff diff = new Differ(upTo(narrower), upTo(ends.get(wider)), Limits.DEFAULTS).diff();
        assertEquals(Compatibility.PROVED, diff.backward(), narrower);
        assertEquals(Compatibility.Outcome.BREAKING, diff.forward().verdict(), narrower);
      }
    }
  }

  private static LoadedContract upTo(String end) {
    BigDecimal most = new BigDecimal(end);
    return admit(
        Trees.object()
            .add("type", "integer")
            .add("minimum", most.negate())
            .add("maximum", most)
            .build(),
        true);
  }

  private static void checkPairs(boolean extreme, int mostUnknown) {
    Map<Compatibility.Outcome, Integer> counts = new TreeMap<>();
    for (int seed = 0; seed < PAIRS; seed++) {
      RandomSchemas random = new RandomSchemas(new Random(seed * 7919L), extreme);
      JsonObject schema = random.schema();
      LoadedContract old = admit(schema, seed % 3 > 0);
      LoadedContract next =
          admit(seed % 8 == 0 ? random.schema() : random.edited(schema), seed % 5 > 0);
      List<JsonValue> instances =
          Stream.generate(() -> random.instance(3)).limit(INSTANCES).toList();
      Diff diff = new Differ(old, next, Limits.DEFAULTS).diff();
      check(diff.backward(), old, next, instances);
      check(diff.forward(), next, old, instances);
      counts.merge(diff.backward().verdict(), 1, Integer::sum);
      counts.merge(diff.forward().verdict(), 1, Integer::sum);
    }
    // Saying "unknown" to everything would be sound too.
    assertTrue(
        counts.getOrDefault(Compatibility.Outcome.UNKNOWN, 0) < mostUnknown, counts::toString);
    assertTrue(counts.get(Compatibility.Outcome.BREAKING) > PAIRS / 5, counts::toString);
  }

  @Test
  void aSchemaThatIsOnlyRewordedIsProvedCompatible() {
    for (int seed = 0; seed < PAIRS / 4; seed++) {
      JsonObject schema = new RandomSchemas(new Random(seed * 7919L)).schema();
      Map<String, JsonValue> sorted = new TreeMap<>(schema);
      sorted.put("description", Trees.string("Other words."));
      LoadedContract old = admit(schema, true);
      LoadedContract next = admit(Trees.object(sorted), true);
      assertEquals(
          new Diff(Compatibility.PROVED, Compatibility.PROVED, null, List.of(), false),
          new Differ(old, next, Limits.DEFAULTS).diff(),
          schema::toString);
      assertTrue(Rewording.explains(old, next, List.of()), schema::toString);
    }
  }

  private static void check(
      Compatibility found,
      LoadedContract source,
      LoadedContract target,
      List<JsonValue> instances) {
    String pair = source.contract().schema() + " to " + target.contract().schema() + ": ";
    Predicate<JsonValue> breaks = value -> accepts(source, value) && !accepts(target, value);
    if (found.verdict() == Compatibility.Outcome.COMPATIBLE) {
      assertEquals(Optional.empty(), instances.stream().filter(breaks).findFirst(), pair);
    } else if (found.verdict() == Compatibility.Outcome.BREAKING) {
      assertTrue(breaks.test(found.witness()), pair + found.witness());
    }
    if (Boolean.TRUE.equals(found.onlyUndeclared())) {
      DeclaredPart declared = new DeclaredPart(source.input(), new Budget(Long.MAX_VALUE));
      assertEquals(
          Optional.empty(),
          Stream.concat(Stream.of(found.witness()), instances.stream())
              .filter(breaks)
              .filter(value -> declared.part(value).equals(value))
              .findFirst(),
          pair);
    }
  }

  private static boolean accepts(LoadedContract loaded, JsonValue value) {
    return loaded.input().evaluator().accepts(value, new Budget(Long.MAX_VALUE));
  }

  private static LoadedContract admit(JsonObject schema, boolean formats) {
    JsonObject contract =
        Trees.object()
            .add("name", "sample")
            .add("schema", schema)
            .add("formats", formats ? "assert" : "annotate")
            .build();
    return LoadedContract.admit(
        new ContractReader(List.of(), Limits.DEFAULTS).read(contract), Limits.DEFAULTS);
  }
}
