package dev.tenon.engine.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.spi.protocol.Event;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EventReaderTest {
  private static final int LONGEST = 200;

  /** The lines of an event, and what they mean. */
  private record Sample(String lines, String meaning) {}

  private static final List<Sample> SAMPLES =
      List.of(
          new Sample("data: {\"a\":\"é😀\"}", "null {\"a\":\"é😀\"}"),
          new Sample("event:e\ndata:{\"a\":1.50}", "e {\"a\":1.50}"),
          new Sample("data: {\"a\":\n: between\ndata: 1}\nevent: e", "e {\"a\":\n1}"),
          new Sample("id: 7\ndata: [DONE]", "null \"[DONE]\""),
          new Sample("data: {\"a\"", "null \"{\\\"a\\\"\""),
          new Sample("{\"error\":\n1}", "bare {\"error\":\n1}"),
          new Sample(": ping", "comment"),
          new Sample("data:", "comment"));

  private final Random random = new Random(9);

  @Test
  void readsTheSameEventsHoweverTheBytesArrive() {
    for (int round = 0; round < 2000; round++) {
      List<Sample> samples =
          random.ints(random.nextInt(6), 0, SAMPLES.size()).mapToObj(SAMPLES::get).toList();
      StringBuilder text = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "");
      samples.forEach(each -> text.append(each.lines).append("\n".repeat(random.nextInt(2, 5))));
      String lineEnd = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
      assertEquals(samples, read(text.toString().replace("\n", lineEnd)));
    }
  }

  @Test
  void takesALastEventWithoutItsBlankLineOnlyIfItIsWhole() {
    Sample whole = SAMPLES.get(0);
    assertEquals(List.of(whole), read(whole.lines));
    assertEquals(List.of(whole), read(whole.lines + "\n"));
    assertEquals(List.of(), read("data: {\"a\":1"));
  }

  @Test
  void limitsAnEventAndTheStreamHoweverTheBytesArrive() {
    for (int round = 0; round < 100; round++) {
      assertThrows(TenonException.class, () -> read(": " + "a".repeat(LONGEST) + "\n\n"));
      assertThrows(TenonException.class, () -> read(":\n\n".repeat(2 * LONGEST)));
    }
  }

  @Test
  void anEventThatIsWrittenHasNoLineBreakInItsData() {
    byte[] data = "{\"a\":\r\n\"\u0085\u2028\u2029\"}".getBytes(UTF_8);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new EventWriter(out).accept(new Event("e", SourceReader.read(data, Limits.DEFAULTS)));
    assertEquals("event: e\ndata: {\"a\":  \"\\u0085\\u2028\\u2029\"}\n\n", out.toString(UTF_8));
  }

  private List<Sample> read(String text) {
    List<Sample> found = new ArrayList<>();
    EventReader.Sink sink =
        (event, lines) ->
            found.add(
                new Sample(
                    new String(lines, UTF_8).stripTrailing(),
                    event == null
                        ? "comment"
                        : (event.isFramed() ? event.name() : "bare")
                            + " "
                            + JsonValues.text(event.data())));
    EventReader reader = new EventReader(Limits.DEFAULTS, LONGEST);
    byte[] bytes = text.getBytes(UTF_8);
    int most = random.nextBoolean() ? 4 : 1000;
    for (int from = 0, size; from < bytes.length; from += size) {
      size = Math.min(random.nextInt(most), bytes.length - from);
      reader.read(ByteBuffer.wrap(bytes, from, size), sink);
    }
    reader.end(sink);
    return found;
  }
}
