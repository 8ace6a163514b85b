package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Compatibility.Outcome;
import dev.tenon.api.LintOptions;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.benchmarks.Operation.Task;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** Measures what ten times the input costs. Exits with 0 if the target holds. */
public final class Growth {
  /** One profile compiles no tool that leaves these unsaid. */
  static final String HINTS = "{'readOnlyHint':true,'destructiveHint':false,'openWorldHint':false}";

  private static final Tenon TENON = TenonJobs.UNCACHED;

  private Growth() {}

  /** May take what {@link Operation#report} is to pick. */
  public static void main(String[] arguments) throws IOException {
    System.exit(Operation.report(operations(), arguments.length == 0 ? "" : arguments[0]) ? 0 : 1);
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
    return growth > Operation.TARGET ? growth : 10;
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
    all.add(
        new Operation(
            "cases",
            Family.SCHEMAS,
            (family, size) -> cases(family, size / 2),
            Growth::growthOfCases));
    all.add(new Operation("migrate", Family.MIGRATIONS, Growth::migrate));
    return all;
  }

  private static Task compile(Family family, int size, String profile) {
    JsonValue contract = contract(family, size, 50);
    return () -> TENON.admit(contract).compile(profile).bytes() > 0;
  }

  private static Task validate(Family family, int size) {
    AdmittedContract contract = TENON.admit(contract(family, size, 50));
    byte[] instance = bytes(family.instance().apply(size));
    return () -> contract.validate(instance, ValidateOptions.DEFAULTS) instanceof Verdict.Accepted;
  }

  /** Every bound is loosened: one direction needs a proof, and the other a witness. */
  private static Task diff(Family family, int size) {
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

  private static Task lint(Family family, int size) {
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
  private static Task cases(Family family, int size) {
    AdmittedContract contract = TENON.admit(contract(family, size, 50));
    return () -> !contract.cases().truncated();
  }

  private static Task migrate(Family family, int size) {
    String version = "{'name':'t','schema':{'type':'object'},'version':";
    List<JsonValue> versions =
        List.of(
            json(version + "1}"),
            json(version + "2,'migration':[" + family.schema().apply(size) + "]}"));
    JsonValue instance = json(family.instance().apply(size));
    MigrateOptions options = new MigrateOptions(1, false, false);
    return () -> TENON.migrate(versions, instance, options) instanceof Verdict.Migrated;
  }

  static JsonValue contract(Family family, int size, int bound) {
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

  static byte[] bytes(String text) {
    return text.replace('\'', '"').getBytes(UTF_8);
  }
}
