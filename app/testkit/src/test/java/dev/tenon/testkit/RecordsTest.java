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
class RecordsTest {
  private static final Revision FIRST = Fake.stating(Trait.OBJECT_ROOT, true);

  @TempDir Path cases;

  @Test
  void unsoundDatesAndSourcesFail() {
    Dates.check(List.of(FIRST));
    Source later = new Source(Fake.GUIDE.url(), "Guide", Fake.READ.plusDays(1));
    fails("newer than the day", () -> Dates.check(List.of(citing(later))));
    Source vague = new Source("the wiki", "Guide", Fake.READ);
    fails("no web address", () -> Dates.check(List.of(citing(vague))));
    Revision second = new Revision("2", Fake.READ.plusDays(1), FIRST.rules());
    fails("oldest first", () -> Dates.check(List.of(second, FIRST)));
  }

  @Test
  void aRecordedRevisionMayNotChangeOrGo() throws IOException {
    Golden golden = golden("{\"contract\": {\"type\": \"string\"}, \"valid\": [\"a\"]}");
    Bench bench = Fake.bench(CompileContext::lower);
    fails("is missing; record it with -Dtenon.record=1", () -> golden.check(bench, false));
    golden.check(bench, true);
    golden.check(bench, false);

    Revision edited = Fake.stating(Trait.OBJECT_ROOT, false);
    Bench changed = Bench.of(() -> lowering(edited), edited, Json.object());
    fails("differs. If the change is meant", () -> golden.check(changed, false));

    Revision renamed = new Revision("2", Fake.READ, FIRST.rules());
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
    Golden golden = golden("{\"contract\": {\"type\": \"string\"}}");
    Path file = golden.folder().resolve("fake@1.json");
    Files.writeString(file, "{\"decoded\": [{\"answer\": {\"value\": \"a\"}}]}");
    golden.check(Fake.bench(CompileContext::lower), true);
    assertEquals(
        Json.of("a"),
        Json.READER.read(Files.readString(file)).asJsonObject().getValue("/decoded/0/instance"));
  }

  @Test
  void aWrongLabelCannotBeRecorded() throws IOException {
    Golden golden = golden("{\"contract\": {\"type\": \"string\"}, \"valid\": [1]}");
    fails("disagrees with the label", () -> golden.check(Fake.bench(CompileContext::lower), true));
  }

  private Golden golden(String text) throws IOException {
    Path folder = Files.createDirectory(cases.resolve("one"));
    Files.writeString(folder.resolve("case.json"), text);
    return new Golden(folder);
  }

  private static Fake lowering(Revision revision) {
    return new Fake(List.of(revision), CompileContext::lower);
  }

  private static Revision citing(Source source) {
    return new Revision("1", Fake.READ, List.of(Fake.rule(Trait.OBJECT_ROOT, true, source)));
  }

  private static void fails(String words, Executable check) {
    String message = assertThrows(AssertionError.class, check).getMessage();
    assertTrue(message.contains(words), message);
  }
}
