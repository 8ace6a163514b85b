package dev.tenon.testkit;

import static dev.tenon.testkit.Json.object;

import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Generates schemas that reach or pass each limit that a revision states. */
final class Oversized {
  /** A limit above this is left untried, to keep the suite quick. */
  private static final int LARGEST = 200_000;

  private final Dice dice;
  private final Leaves leaves;
  private final Revision revision;
  private final Map<String, Shape> shapes = new LinkedHashMap<>();

  private Oversized(Revision revision, Dice dice) {
    this.dice = dice;
    this.leaves = new Leaves(dice);
    this.revision = revision;
  }

  /** By a description of each. */
  static Map<String, Shape> generate(Revision revision, Dice dice) {
    return new Oversized(revision, dice).all();
  }

  private Map<String, Shape> all() {
    shapes.put("a billion paths through 30 definitions", diamonds(30));
    around(Trait.MAX_DEPTH, 60, this::nested);
    around(Trait.MAX_PROPERTIES, 10_000, count -> wide(count, leaves.text()));
    around(Trait.MAX_OPTIONAL, 10_000, count -> wide(count, leaves.any()));
    around(Trait.MAX_UNIONS, 10_000, this::unions);
    around(Trait.MAX_ENUM_VALUES, 10_000, count -> choice(count, 1));
    around(Trait.MAX_CHARACTERS, LARGEST, count -> choice(100, count / 100));
    Trait.LongEnum limit = revision.get(Trait.LONG_ENUM);
    if (limit.characters() <= LARGEST && limit.values() <= LARGEST) {
      int length = limit.characters() / (limit.values() + 1) + 1;
      shapes.put("a long enum", choice(limit.values() + 1, length));
    }
    return shapes;
  }

  /** Exactly at a limit, what the lowering adds of its own may tip a schema over. */
  private void around(Trait<Integer> trait, int largest, IntFunction<Shape> sized) {
    int limit = revision.get(trait);
    if (limit <= largest) {
      shapes.put("at " + trait.id(), sized.apply(limit));
      shapes.put("past " + trait.id(), sized.apply(limit + limit / 10 + 2));
    }
  }

  private Shape nested(int depth) {
    Shape shape = leaves.any();
    for (int level = 0; level < depth; level++) {
      shape = new Members(dice).required("in", shape).optional("by", leaves.any()).closed();
    }
    return shape;
  }

  private Shape wide(int count, Shape member) {
    Members members = new Members(dice);
    IntStream.range(0, count).forEach(index -> members.optional("m" + index, member));
    return members.closed();
  }

  private Shape unions(int count) {
    Members members = new Members(dice);
    for (int index = 0; index < count; index++) {
      boolean nullable = dice.oneIn(2);
      JsonValue second = nullable ? JsonValue.NULL : Json.of(index);
      members.required(
          "m" + index,
          new Shape(
              object("type", List.of("string", nullable ? "null" : "integer")),
              fuel -> dice.oneIn(2) ? dice.text() : second));
    }
    return members.closed();
  }

  private Shape choice(int count, int length) {
    List<JsonValue> values =
        IntStream.range(0, count)
            .mapToObj(index -> Json.of(("%0" + Math.max(1, length) + "d").formatted(index)))
            .toList();
    return new Members(dice).optional("choice", leaves.listed(values)).closed();
  }

  /** Each definition uses the one before it twice, so inlining them would never finish. */
  private Shape diamonds(int count) {
    Map<String, JsonValue> definitions = new LinkedHashMap<>();
    Shape shape = leaves.text();
    for (int index = 0; index < count; index++) {
      Shape target = shape;
      definitions.put("D" + index, target.schema());
      Shape reference =
          new Shape(object("$ref", "#/$defs/D" + index), fuel -> target.instance(fuel - 1));
      shape = new Members(dice).optional("left", reference).optional("right", reference).closed();
    }
    return shape.with("$defs", definitions);
  }
}
