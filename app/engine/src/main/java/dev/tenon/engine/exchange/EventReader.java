package dev.tenon.engine.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.spi.protocol.Event;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits one stream of bytes into server-sent events. */
final class EventReader {
  private static final byte[] DATA = "data:".getBytes(UTF_8);
  private static final byte[] NAME = "event:".getBytes(UTF_8);
  private static final byte[] MARK = "\uFEFF".getBytes(UTF_8);
  private static final byte[] NOTHING = {};

  /** Takes an event, or null for a comment, and the bytes of its lines. */
  interface Sink {
    void accept(@Nullable Event event, byte[] lines);
  }

  private final Limits limits;
  private final int longestEvent;

  /** The lines of the event that is under way, each ended by a line feed alone. */
  private byte[] lines = NOTHING;

  private int length;
  private boolean afterReturn;
  private long total;

  EventReader(Limits limits, int longestEvent) {
    this.limits = limits;
    this.longestEvent = longestEvent;
  }

  void read(ByteBuffer bytes, Sink sink) {
    total += bytes.remaining();
    requireWithin(total, 4L * longestEvent, "the stream");
    int from = length;
    int end = length + bytes.remaining();
    if (end > lines.length) {
      lines = Arrays.copyOf(lines, Math.max(end, Math.min(longestEvent, 2 * length)));
    }
    bytes.get(lines, from, bytes.remaining());
    for (int at = from; at < end; at++) {
      byte unit = lines[at];
      boolean isSecondHalf = afterReturn && unit == '\n';
      afterReturn = unit == '\r';
      if (unit != '\n' && unit != '\r') {
        lines[length++] = unit;
      } else if (!isSecondHalf && length > 0) {
        if (lines[length - 1] == '\n') {
          dispatch(sink);
        } else {
          lines[length++] = '\n';
        }
      }
    }
    requireWithin(length, longestEvent, "an event");
    if (length == 0) {
      // An idle stream holds no buffer.
      lines = NOTHING;
    }
  }

  /** Some servers leave out the last blank line. An event that was cut off is dropped. */
  void end(Sink sink) {
    if (length > 0) {
      boolean hasWholeLines = lines[length - 1] == '\n';
      read(
          ByteBuffer.wrap("\r\r".getBytes(UTF_8)),
          (event, text) -> {
            if (hasWholeLines || (event != null && event.data() instanceof JsonObject)) {
              sink.accept(event, text);
            }
          });
    }
  }

  private void dispatch(Sink sink) {
    requireWithin(length, longestEvent, "an event");
    byte[] text = Arrays.copyOfRange(lines, startsWith(lines, 0, MARK) ? MARK.length : 0, length);
    length = 0;
    String name = null;
    ByteArrayOutputStream data = null;
    for (int start = 0, end = 0; end < text.length; end++) {
      if (text[end] != '\n') {
        continue;
      }
      if (startsWith(text, start, NAME)) {
        int from = valueStart(text, start + NAME.length);
        name = new String(text, from, end - from, UTF_8);
      } else if (startsWith(text, start, DATA)) {
        if (data == null) {
          data = new ByteArrayOutputStream(end - start);
        } else {
          data.write('\n');
        }
        int from = valueStart(text, start + DATA.length);
        data.write(text, from, end - from);
      }
      start = end + 1;
    }
    if (data != null && data.size() > 0) {
      sink.accept(new Event(name, value(data.toByteArray())), text);
    } else {
      sink.accept(text[0] == '{' ? new Event(null, value(text), false) : null, text);
    }
  }

  /** What is no JSON object is the protocol's to recognise or to refuse. */
  private JsonValue value(byte[] data) {
    try {
      if (data[0] != '[' && SourceReader.read(data, limits) instanceof JsonObject object) {
        return object;
      }
    } catch (TenonException e) {
      if (e.problem().code() != Code.INVALID_JSON) {
        throw e;
      }
    }
    return Trees.string(new String(data, UTF_8));
  }

  private static int valueStart(byte[] text, int afterColon) {
    return text[afterColon] == ' ' ? afterColon + 1 : afterColon;
  }

  private static boolean startsWith(byte[] text, int at, byte[] start) {
    return Arrays.equals(
        text, at, Math.min(text.length, at + start.length), start, 0, start.length);
  }

  private static void requireWithin(long size, long limit, String what) {
    if (size > limit) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED, what + " is larger than the limit of " + limit + " bytes");
    }
  }
}
