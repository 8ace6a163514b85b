package dev.tenon.engine.lower;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.json.Key;
import dev.tenon.engine.json.KeyTable;
import dev.tenon.engine.json.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known in advance about decoding one slot: the kinds of value that go through as they are,
 * and the objects and arrays that can be followed as they are read.
 */
final class Track {
  /** A member as the vendor spells it, and its key in the instance. */
  static final class Member extends Key {
    final int number;
    final byte[] label;
    final boolean isAlias;
    final boolean isExpected;
    final boolean dropsNull;
    final Track track;

    Member(int number, String contractName, Track track) {
      super(track.slot.name);
      this.number = number;
      this.label = JsonValues.utf8(JsonValues.quote(contractName));
      this.isAlias = !contractName.equals(name);
      this.isExpected = track.slot.presence != Slot.Presence.OPTIONAL;
      this.dropsNull = track.slot.presence == Slot.Presence.NULL_IF_ABSENT;
      this.track = track;
    }
  }

  /** An object with listed members, of which so many are not optional to the vendor. */
  record Shape(KeyTable<Member> members, int expected, boolean isWrapper) {}

  /** A key that only one of several closed objects has. */
  static final class Clue extends Key {
    final Shape shape;

    Clue(String name, Shape shape) {
      super(name);
      this.shape = shape;
    }
  }

  final Slot slot;
  final boolean hasMarker;
  Way way = new Way();

  /** The part that all the slots of one plan share. */
  static final class Way {
    /** A bit for each kind of scalar that decodes to itself. */
    int unchanged;

    /** Of those, the kinds of which only the listed values fit. */
    int listed;

    @Nullable Shape shape;
    @Nullable KeyTable<Clue> clues;
    @Nullable Track items;
  }

  private Track(Slot slot) {
    this.slot = slot;

    this.hasMarker = slot.needsMarker();
  }

  static Track of(Slot root) {
    return new Layer().lay(root);
  }

  /** Works from a queue, since a plan may be cyclic or very deep. */
  private static final class Layer {
    private final Deque<Track> unlaid = new ArrayDeque<>();
    private final Map<Plan, Way> ways = new HashMap<>();
    private final Map<Form, Optional<Shape>> shapes = new HashMap<>();

    Track lay(Slot root) {
      Track first = track(root);
      for (Track each = unlaid.poll(); each != null; each = unlaid.poll()) {
        if (each.slot.presence != Slot.Presence.LISTED) {
          each.way = ways.computeIfAbsent(each.slot.plan, this::way);
        }
      }
      return first;
    }

    private Track track(Slot slot) {
      Track track = new Track(slot);
      unlaid.add(track);
      return track;
    }

    private Way way(Plan plan) {
      Way way = new Way();
      for (Kind kind : Kind.values()) {
        List<Form> forms = plan.taking(kind);
        Form only = forms.size() == 1 ? forms.get(0) : null;
        if (only instanceof ScalarForm scalar && scalar.decodesToItself()) {
          way.unchanged |= 1 << kind.index();
          way.listed |= scalar.literals.isEmpty() ? 0 : 1 << kind.index();
        } else if (only instanceof ListForm list && list.prefix.isEmpty() && list.items != null) {
          way.items = track(list.items);
        } else if (only instanceof ObjectForm) {
          way.shape = shape(only);
        } else if (kind == Kind.OBJECT && forms.size() > 1) {
          way.clues = clues(forms);
        }
      }
      return way;
    }

    private @Nullable KeyTable<Clue> clues(List<Form> forms) {
      Map<String, List<Form>> owners = new HashMap<>();
      for (Form form : forms) {
        if (!(form instanceof ObjectForm object) || object.isOpen()) {
          return null;
        }
        object
            .members
            .keySet()
            .forEach(name -> owners.computeIfAbsent(name, key -> new ArrayList<>()).add(form));
      }
      List<Clue> clues = new ArrayList<>();
      owners.forEach(
          (name, having) -> {
            Shape shape = having.size() == 1 ? shape(having.get(0)) : null;
            if (shape != null) {
              clues.add(new Clue(name, shape));
            }
          });
      return new KeyTable<>(clues);
    }

    private @Nullable Shape shape(Form form) {
      return shapes.computeIfAbsent(form, this::newShape).orElse(null);
    }

    private Optional<Shape> newShape(Form form) {
      Map<String, Slot> slots;
      if (form instanceof RecordForm record
          && record.others == null
          && !record.open
          && !record.mergesBranches) {
        slots = record.named;
      } else if (form instanceof WrapperForm wrapper) {
        slots = wrapper.members;
      } else {
        return Optional.empty();
      }
      List<Member> members = new ArrayList<>();
      slots.forEach((name, slot) -> members.add(new Member(members.size(), name, track(slot))));
      int expected = (int) members.stream().filter(member -> member.isExpected).count();
      return Optional.of(new Shape(new KeyTable<>(members), expected, form instanceof WrapperForm));
    }
  }
}
