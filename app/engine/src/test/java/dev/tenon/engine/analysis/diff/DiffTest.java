package dev.tenon.engine.analysis.diff;

import static dev.tenon.engine.analysis.diff.Pairs.TENON;
import static dev.tenon.engine.analysis.diff.Pairs.name;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.engine.model.admit.ContractReader;
import dev.tenon.engine.model.admit.LoadedContract;
import jakarta.json.JsonString;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases under {@code src/test/resources/diff}, and those too large for a file. */
class DiffTest {
  @TestFactory
  Stream<DynamicTest> verdicts() throws IOException {
    return Pairs.in(
        "diff/verdicts.json",
        pair -> {
          Diff diff = TENON.diff(pair.old(), pair.next());
          String about = pair.expected().getString("about") + ": " + diff;
          assertEquals(pair.expected().getString("backward"), verdict(diff.backward()), about);
          assertEquals(pair.expected().getString("forward"), name(diff.forward().verdict()), about);
          assertEquals(
              pair.expected().getString("outputForward", null),
              diff.output() == null ? null : verdict(diff.output().forward()),
              about);
        });
  }

  @TestFactory
  Stream<DynamicTest> changes() throws IOException {
    return Pairs.in(
        "diff/changes.json",
        pair ->
            assertEquals(
                pair.expected().getJsonArray("changes").getValuesAs(JsonString::getString),
                TENON.diff(pair.old(), pair.next()).changes().stream()
                    .map(
                        each ->
                            each.pointer()
                                + " "
                                + each.rule()
                                + " "
                                + name(each.effect())
                                + ": "
                                + each.message())
                    .toList()));
  }

  @TestFactory
  Stream<DynamicTest> wording() throws IOException {
    return Pairs.in(
        "diff/wording.json",
        pair ->
            assertEquals(
                pair.expected().getBoolean("onlyWording"),
                TENON.differsOnlyInWording(pair.old(), pair.next()),
                pair.expected().getString("about")));
  }

  @Test
  void aWitnessHasNoUndeclaredMemberIfItNeedsNone() {
    Diff diff =
        diff(
            "{'type':'object','properties':{'z':{'const':1}}}",
            "{'type':'object','properties':{'a':{'type':'null'},'z':{'const':2}}}");
    assertEquals("{\"z\":1}", diff.backward().witness().toString());
  }

  @Test
  void oneChangeAmongThousandsOfMembersOrBranchesIsDecided() {
    for (String shape : List.of("{'type':'object','properties':{%s}}", "{'oneOf':[%s]}")) {
      Diff diff = diff(wide(shape, "integer"), wide(shape, "number"));
      assertEquals(Compatibility.PROVED, diff.backward());
      assertEquals("breaking", verdict(diff.forward()));
      assertEquals(1, diff.changes().size());
    }
  }

  @Test
  void runningOutOfWorkIsUnknownAndNoRefusal() {
    String shape = "{'oneOf':[%s]}";
    LoadedContract old = loaded(wide(shape, "integer"));
    LoadedContract next = loaded(wide(shape, "number"));
    for (long work : List.of(1_000L, 1_000_000L)) {
      Diff diff = new Differ(old, next, new Limits(1 << 20, 256, 1000, 20, work, 0)).diff();
      assertEquals("unknown", verdict(diff.backward()));
      assertTrue(diff.backward().reason().contains("work limit"));
      assertTrue(diff.truncated());
    }
  }

  private static String wide(String shape, String lastType) {
    String part =
        shape.contains("oneOf")
            ? "{'type':'object','required':['kind'],'properties':{'kind':{'const':%d},'size':{'type':'%s'}}}"
            : "'m%d':{'type':'%s'}";
    return shape.formatted(
        IntStream.rangeClosed(1, 2000)
            .mapToObj(index -> part.formatted(index, index == 2000 ? lastType : "integer"))
            .collect(Collectors.joining(",")));
  }

  private static Diff diff(String old, String next) {
    return new Differ(loaded(old), loaded(next), Limits.DEFAULTS).diff();
  }

  private static LoadedContract loaded(String schema) {
    return LoadedContract.admit(
        new ContractReader(List.of(), Limits.DEFAULTS)
            .read(TENON.parse(schema.replace('\'', '"').getBytes(UTF_8))),
        Limits.DEFAULTS);
  }

  private static String verdict(Compatibility found) {
    return Boolean.TRUE.equals(found.onlyUndeclared()) ? "undeclared" : name(found.verdict());
  }
}
