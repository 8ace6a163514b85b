package dev.tenon.engine.lower;

import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.tenon.api.TenonException;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.TextCursor;
import dev.tenon.engine.json.Trees;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one answer from text to text. It follows the plain objects and lists itself, and has the
 * forms decode whatever else it meets. A method gives false if the answer leaves the track.
 */
final class Transcoding {
  private static final byte[] NO_LABEL = {};

  private final TextCursor in;
  private final ByteArrayBuilder out;
  private final Trip trip;

  /** No text of this length has more values than a tree may hold. */
  private final int room;

  private int depth;

  private Transcoding(TextCursor in, int length, int room, Trip trip) {
    this.in = in;
    this.out = new ByteArrayBuilder(length);
    this.room = room;
    this.trip = trip;
  }

  static byte @Nullable [] decode(byte[] answer, Track root, Trip trip) {
    int room = 2 * trip.reader().limits().values();
    if (answer.length > room) {
      return null;
    }
    try (TextCursor in = trip.reader().open(answer)) {
      Transcoding run = new Transcoding(in, answer.length, room, trip);
      if (!run.value(root, NO_LABEL, false, false) || run.out.size() > room) {
        return null;
      }
      in.end();
      return run.out.toByteArray();
    } catch (CodecException | TenonException e) {
      return null;
    }
  }

  /**
   * Writes a value after its label, and a comma before that if it follows another.
   *
   * @param mustFit whether it lies in a form that was picked by one key, which is the plan's own
   *     choice only if all of it fits
   */
  private boolean value(Track track, byte[] label, boolean follows, boolean mustFit) {
    Kind kind = in.kind();
    Track.Way way = track.way;
    if (kind == Kind.NULL && track.dropsNull) {
      return true;
    }
    if ((way.unchanged >> kind.index() & 1) != 0) {
      if (mustFit && (way.listed >> kind.index() & 1) != 0 && !track.slot.fits(in.value(), trip)) {
        return false;
      }
      start(label, follows);
      in.copyTo(out);
      return true;
    }
    if (kind == Kind.ARRAY && way.items != null) {
      start(label, follows);
      return array(way.items, mustFit);
    }
    if (kind == Kind.OBJECT && !track.hasMarker) {
      Track.Clue clue = way.clues == null ? null : in.peekKey(way.clues);
      Track.Shape shape = clue != null ? clue.shape : way.shape;
      if (shape != null) {
        start(label, follows);
        return object(shape, mustFit || clue != null);
      }
    }
    return whole(track.slot, label, follows, mustFit);
  }

  private boolean whole(Slot slot, byte[] label, boolean follows, boolean mustFit) {
    JsonValue wire = in.value();
    if (mustFit && !slot.fits(wire, trip)) {
      return false;
    }
    JsonValue value = slot.decode(wire, Place.ROOT, trip);
    if (value == null) {
      return true;
    }
    start(label, follows);
    out.write(JsonWriter.bytes(value));
    // JSON text in a string adds its levels to those around it.
    return Trees.fitsIn(trip.reader().limits().depth() - depth, value);
  }

  private void start(byte[] label, boolean follows) {
    if (follows) {
      out.append(',');
    }
    out.write(label);
  }

  private boolean array(Track items, boolean mustFit) {
    out.append('[');
    depth++;
    for (boolean follows = false; in.nextItem(); follows = true) {
      if (out.size() > room || !value(items, NO_LABEL, follows, mustFit)) {
        return false;
      }
    }
    depth--;
    out.append(']');
    return true;
  }

  private boolean object(Track.Shape shape, boolean mustFit) {
    if (!shape.isWrapper()) {
      out.append('{');
    }
    depth++;
    int empty = out.size();
    int expected = 0;
    long met = 0;
    int last = -1;
    while (true) {
      Track.Member member = in.nextKnown(shape.members());
      String key = member != null ? member.name : in.nextMember();
      if (key == null) {
        break;
      }
      member = member != null ? member : shape.members().get(key);
      if (member == null) {
        return false;
      }
      // Past the bits, only members in their order are sure not to repeat.
      if (member.number < Long.SIZE ? (met >> member.number & 1) != 0 : member.number <= last) {
        return false;
      }
      met |= member.number < Long.SIZE ? 1L << member.number : 0;
      last = Math.max(last, member.number);
      expected += member.track.isExpected ? 1 : 0;
      if (!value(
          member.track, shape.isWrapper() ? NO_LABEL : member.label, out.size() > empty, mustFit)) {
        return false;
      }
    }
    depth--;
    if (shape.isWrapper()) {
      return out.size() > empty;
    }
    out.append('}');
    return !mustFit || expected == shape.expected();
  }
}
