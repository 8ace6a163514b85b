package dev.tenon.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Source;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** What a profile has on record: its dates, its sources and its results. */
class RecordedCaseTest {
  private static final Revision FIRST = FakeProfile.stating(Trait.OBJECT_ROOT, true);

  @TempDir Path cases;

  @Test
  void unsoundDatesAndSourcesFail() {
    EvidenceChecks.check(List.of(FIRST));
    Source later = new Source(FakeProfile.GUIDE.url(), "Guide", FakeProfile.READ.plusDays(1));
    fails("newer than the day", () -> EvidenceChecks.check(List.of(citing(later))));
    Source vague = new Source("the wiki", "Guide", FakeProfile.READ);
    fails("no web address", () -> EvidenceChecks.check(List.of(citing(vague))));
    Revision second = new Revision("2", FakeProfile.READ.plusDays(1), FIRST.rules());
    fails("oldest first", () -> EvidenceChecks.check(List.of(second, FIRST)));
  }

  @Test
  void aRecordedRevisionMayNotChangeOrGo() throws IOException {
    RecordedCase golden = golden("{\"contract\": {\"type\": \"string\"}, \"valid\": [\"a\"]}");
    RevisionUnderTest tested = FakeProfile.tested(CompileContext::lower);
    fails("is missing; record it with -Dtenon.record=1", () -> golden.check(tested, false));
    golden.check(tested, true);
    golden.check(tested, false);

    Revision edited = FakeProfile.stating(Trait.OBJECT_ROOT, false);
    RevisionUnderTest changed = RevisionUnderTest.of(() -> lowering(edited), edited, Json.object());
    fails("differs. If the change is meant", () -> golden.check(changed, false));

    Revision renamed = new Revision("2", FakeProfile.READ, FIRST.rules());
    ProfileSuite suite =
        new ProfileSuite(() -> lowering(renamed)) {
          @Override
          protected Path cases() {
            return cases;
          }
        };
    fails("is gone: fake@1", suite::keepsEveryRecordedRevision);
  }

  @Test
  void recordingFillsInAnAnswerThatTheAuthorAdded() throws IOException {
    RecordedCase golden = golden("{\"contract\": {\"type\": \"string\"}}");
    Path file = golden.folder().resolve("fake@1.json");
    Files.writeString(file, "{\"decoded\": [{\"answer\": {\"value\": \"a\"}}]}");
    golden.check(FakeProfile.tested(CompileContext::lower), true);
    assertEquals(
        Json.of("a"),
        Json.read(Files.readString(file)).asJsonObject().getValue("/decoded/0/instance"));
  }

  @Test
  void aWrongLabelCannotBeRecorded() throws IOException {
    RecordedCase golden = golden("{\"contract\": {\"type\": \"string\"}, \"valid\": [1]}");
    fails(
        "disagrees with the label",
        () -> golden.check(FakeProfile.tested(CompileContext::lower), true));
  }

  private RecordedCase golden(String text) throws IOException {
    Path folder = Files.createDirectory(cases.resolve("one"));
    Files.writeString(folder.resolve("case.json"), text);
    return new RecordedCase(folder);
  }

  private static FakeProfile lowering(Revision revision) {
    return new FakeProfile(List.of(revision), CompileContext::lower);
  }

  private static Revision citing(Source source) {
    return new Revision(
        "1", FakeProfile.READ, List.of(FakeProfile.rule(Trait.OBJECT_ROOT, true, source)));
  }

  private static void fails(String words, Executable check) {
    String message = assertThrows(AssertionError.class, check).getMessage();
    assertTrue(message.contains(words), message);
  }
}
