package dev.tenon.testkit;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

/**
 * The tests for every revision of one profile. Extend it:
 *
 * <pre>{@code
 * class AcmeProfileTest extends ProfileSuite {
 *   AcmeProfileTest() {
 *     super(AcmeProfile::new);
 *   }
 * }
 * }</pre>
 *
 * <p>It reads three system properties. {@code tenon.record} names the revision whose expected
 * results are to be written anew, or is {@code all}. {@code tenon.seed} is the seed of the first
 * generated schema, and {@code tenon.schemas} is how many there are.
 */
public abstract class ProfileSuite {
  private static final long SEED = Long.getLong("tenon.seed", 1);
  private static final int SCHEMAS = Integer.getInteger("tenon.schemas", 200);
  private static final String RECORD = System.getProperty("tenon.record", "");

  private final Supplier<? extends VendorProfile> profile;

  /** The supplier must make a new profile each time, so that engines can share nothing. */
  protected ProfileSuite(Supplier<? extends VendorProfile> profile) {
    this.profile = profile;
  }

  /** Where the file cases are, a folder each. The path starts at the module. */
  protected Path cases() {
    return Path.of("src", "test", "cases");
  }

  /**
   * A JSON object whose members are added to each contract that lacks them, for a profile that
   * demands more than a name and a schema.
   */
  protected String contractDefaults() {
    return "{}";
  }

  @Test
  final void isNamedInTheServiceFile() {
    Class<?> type = profile.get().getClass();
    if (ServiceLoader.load(VendorProfile.class).stream().noneMatch(each -> each.type() == type)) {
      throw new ProfileViolation(
          "META-INF/services/" + VendorProfile.class.getName() + " lacks a line", type.getName());
    }
  }

  @Test
  final void datesAndSourcesAreSound() {
    Tenon unused = Tenon.builder().onlyPlugins(profile.get()).build();
    EvidenceChecks.check(profile.get().revisions());
  }

  @TestFactory
  final Stream<DynamicNode> lawsHoldForGeneratedSchemas() {
    return eachRevision(
        tested ->
            Stream.of(
                dynamicTest(
                    "of every kind",
                    () -> new GeneratedSchemaChecks(tested).overGenerated(SEED, SCHEMAS)),
                dynamicTest(
                    "at and past the limits",
                    () -> new GeneratedSchemaChecks(tested).overOversized(SEED))));
  }

  @TestFactory
  final Stream<DynamicNode> avoidsKnownPitfalls() throws IOException {
    List<ContractCase> pitfalls = ContractCase.pitfalls();
    return eachRevision(
        tested ->
            pitfalls.stream()
                .map(
                    each ->
                        test(
                            tested,
                            each.name(),
                            () -> each.check(new ContractChecks(tested, each.contract())))));
  }

  @TestFactory
  final Stream<DynamicNode> givesTheRecordedResults() throws IOException {
    List<RecordedCase> cases = RecordedCase.in(cases());
    return eachRevision(
        tested -> {
          boolean record = RECORD.equals("all") || RECORD.equals(tested.revision().id());
          return cases.stream()
              .map(each -> test(tested, each.name(), () -> each.check(tested, record)));
        });
  }

  @Test
  final void keepsEveryRecordedRevision() throws IOException {
    VendorProfile current = profile.get();
    List<String> names =
        current.revisions().stream().map(revision -> current.id() + "@" + revision.id()).toList();
    for (RecordedCase each : RecordedCase.in(cases())) {
      for (String recorded : each.recordedFor(current.id())) {
        if (!names.contains(recorded)) {
          throw new ProfileViolation("a revision that callers may have pinned is gone", recorded);
        }
      }
    }
  }

  private Stream<DynamicNode> eachRevision(Function<RevisionUnderTest, Stream<DynamicNode>> tests) {
    JsonObject defaults = Json.read(contractDefaults()).asJsonObject();
    return profile.get().revisions().stream()
        .map(revision -> RevisionUnderTest.of(profile, revision, defaults))
        .map(tested -> dynamicContainer(tested.name(), tests.apply(tested)));
  }

  /** Build tools list a dynamic test by its number, so the failure has to carry the name. */
  private static DynamicNode test(RevisionUnderTest tested, String name, Executable body) {
    return dynamicTest(
        name,
        () -> {
          try {
            body.execute();
          } catch (ProfileViolation | TenonException e) {
            throw new AssertionError(tested.name() + ", " + name + ": " + e.getMessage(), e);
          }
        });
  }
}
