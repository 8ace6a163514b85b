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
final class OversizedSchemas {
  /** A limit above this is left untried, to keep the suite quick. */
  private static final int LARGEST = 200_000;

  private final RandomChoices choices;
  private final LeafSchemaGenerator leaves;
  private final Revision revision;
  private final Map<String, GeneratedSchema> shapes = new LinkedHashMap<>();

  private OversizedSchemas(Revision revision, RandomChoices choices) {
    this.choices = choices;
    this.leaves = new LeafSchemaGenerator(choices);
    this.revision = revision;
  }

  /** Returns the schemas, each under its description. */
  static Map<String, GeneratedSchema> generate(Revision revision, RandomChoices choices) {
    return new OversizedSchemas(revision, choices).all();
  }

  private Map<String, GeneratedSchema> all() {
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

  /** Exactly at a limit, what compiling adds may take a schema past it. */
  private void around(Trait<Integer> trait, int largest, IntFunction<GeneratedSchema> sized) {
    int limit = revision.get(trait);
    if (limit <= largest) {
      shapes.put("at " + trait.id(), sized.apply(limit));
      shapes.put("past " + trait.id(), sized.apply(limit + limit / 10 + 2));
    }
  }

  private GeneratedSchema nested(int depth) {
    GeneratedSchema shape = leaves.any();
    for (int level = 0; level < depth; level++) {
      shape =
          new ObjectGenerator(choices).required("in", shape).optional("by", leaves.any()).closed();
    }
    return shape;
  }

  private GeneratedSchema wide(int count, GeneratedSchema member) {
    ObjectGenerator members = new ObjectGenerator(choices);
    IntStream.range(0, count).forEach(index -> members.optional("m" + index, member));
    return members.closed();
  }

  private GeneratedSchema unions(int count) {
    ObjectGenerator members = new ObjectGenerator(choices);
    for (int index = 0; index < count; index++) {
      boolean nullable = choices.oneIn(2);
      JsonValue second = nullable ? JsonValue.NULL : Json.of(index);
      members.required(
          "m" + index,
          new GeneratedSchema(
              object("type", List.of("string", nullable ? "null" : "integer")),
              referencesLeft -> choices.oneIn(2) ? choices.text() : second));
    }
    return members.closed();
  }

  private GeneratedSchema choice(int count, int length) {
    List<JsonValue> values =
        IntStream.range(0, count)
            .mapToObj(index -> Json.of(("%0" + Math.max(1, length) + "d").formatted(index)))
            .toList();
    return new ObjectGenerator(choices).optional("choice", leaves.listed(values)).closed();
  }

  /** Each definition uses the one before it twice, so inlining them would never finish. */
  private GeneratedSchema diamonds(int count) {
    Map<String, JsonValue> definitions = new LinkedHashMap<>();
    GeneratedSchema shape = leaves.text();
    for (int index = 0; index < count; index++) {
      GeneratedSchema target = shape;
      definitions.put("D" + index, target.schema());
      GeneratedSchema reference =
          new GeneratedSchema(
              object("$ref", "#/$defs/D" + index),
              referencesLeft -> target.instance(referencesLeft - 1));
      shape =
          new ObjectGenerator(choices)
              .optional("left", reference)
              .optional("right", reference)
              .closed();
    }
    return shape.with("$defs", definitions);
  }
}
