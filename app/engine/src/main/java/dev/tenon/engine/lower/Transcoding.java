package dev.tenon.engine.lower;

import dev.tenon.api.TenonException;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Splice;
import dev.tenon.engine.json.TextCursor;
import dev.tenon.engine.json.Trees;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one answer from text to text. It follows the plain objects and lists itself, and has the
 * forms decode whatever else it meets. A method gives false if the answer leaves the track.
 *
 * <p>A value {@code mustFit} if it lies in a form that was picked by one key. That is the plan's
 * own choice only if all of the form fits.
 */
final class Transcoding {
  private final TextCursor in;
  private final Splice out;
  private final Trip trip;

  /** No text of this length has more values than a tree may hold. */
  private final int room;

  private int depth;

  private Transcoding(TextCursor in, Splice out, int room, Trip trip) {
    this.in = in;
    this.out = out;
    this.room = room;
    this.trip = trip;
  }

  static byte @Nullable [] decode(byte[] answer, Track root, Trip trip) {
    int room = 2 * trip.reader().limits().values();
    if (answer.length > room) {
      return null;
    }
    try (TextCursor in = trip.reader().open(answer)) {
      Splice out = new Splice(answer);
      if (!new Transcoding(in, out, room, trip).value(root, false) || out.size() > room) {
        return null;
      }
      in.end();
      return out.toBytes();
    } catch (CodecException | TenonException e) {
      return null;
    }
  }

  private boolean value(Track track, boolean mustFit) {
    Kind kind = in.kind();
    Track.Way way = track.way;
    if ((way.unchanged >> kind.index() & 1) != 0) {
      if (mustFit && (way.listed >> kind.index() & 1) != 0 && !track.slot.fits(in.value(), trip)) {
        return false;
      }
      in.copyTo(out);
      return true;
    }
    if (kind == Kind.ARRAY && way.items != null) {
      return array(way.items, mustFit);
    }
    if (kind == Kind.OBJECT && !track.hasMarker) {
      Track.Clue clue = way.clues == null ? null : in.peekKey(way.clues);
      Track.Shape shape = clue != null ? clue.shape : way.shape;
      if (shape != null) {
        return object(shape, mustFit || clue != null);
      }
    }
    JsonValue wire = in.value();
    JsonValue value =
        mustFit && !track.slot.fits(wire, trip) ? null : track.slot.decode(wire, Place.ROOT, trip);
    // Only a tree is searched for undeclared members; the objects followed here have none.
    if (value == null || hasObject(value)) {
      return false;
    }
    out.add(JsonWriter.bytes(value));
    // JSON text in a string adds its levels to those around it.
    return Trees.fitsIn(trip.reader().limits().depth() - depth, value);
  }

  private static boolean hasObject(JsonValue value) {
    return value instanceof JsonArray items
        ? items.stream().anyMatch(Transcoding::hasObject)
        : value instanceof JsonObject;
  }

  private boolean array(Track items, boolean mustFit) {
    out.add('[');
    depth++;
    for (boolean follows = false; in.nextItem(); follows = true) {
      if (follows) {
        out.add(',');
      }
      if (out.size() > room || !value(items, mustFit)) {
        return false;
      }
    }
    depth--;
    out.add(']');
    return true;
  }

  private boolean object(Track.Shape shape, boolean mustFit) {
    if (!shape.isWrapper()) {
      out.add('{');
    }
    depth++;
    int empty = out.size();
    int expected = 0;
    long met = 0;
    int last = -1;
    while (true) {
      Track.Member known = in.nextKnown(shape.members());
      String key = known != null ? known.name : in.nextMember();
      if (key == null) {
        break;
      }
      Track.Member member = known != null ? known : shape.members().get(key);
      // Past the bits, only members in their order are sure not to repeat.
      if (member == null
          || (member.number < Long.SIZE
              ? (met >> member.number & 1) != 0
              : member.number <= last)) {
        return false;
      }
      met |= member.number < Long.SIZE ? 1L << member.number : 0;
      last = Math.max(last, member.number);
      expected += member.isExpected ? 1 : 0;
      if (member.dropsNull && in.kind() == Kind.NULL) {
        continue;
      }
      if (!shape.isWrapper()) {
        label(member, known != null, out.size() > empty);
      }
      if (!value(member.track, mustFit)) {
        return false;
      }
    }
    depth--;
    if (shape.isWrapper()) {
      return out.size() > empty;
    }
    out.add('}');
    return !mustFit || expected == shape.expected();
  }

  private void label(Track.Member member, boolean wasKnown, boolean follows) {
    if (follows) {
      out.add(',');
    }
    if (wasKnown && !member.isAlias) {
      in.copyKeyTo(out, member);
    } else {
      out.add(member.label);
    }
    out.add(':');
  }
}
