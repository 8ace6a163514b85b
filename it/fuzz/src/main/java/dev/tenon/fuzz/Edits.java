package dev.tenon.fuzz;

import static dev.tenon.engine.base.json.EditedCopies.with;
import static dev.tenon.engine.base.json.EditedCopies.without;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Changes trees at random places, for new inputs, and at every place, for smaller ones. */
final class Edits {
  /**
   * A value somewhere in a tree.
   *
   * @param whole makes the tree with another value there
   */
  private record Spot(JsonValue value, UnaryOperator<JsonValue> whole) {}

  private Edits() {}

  /** A contract with a few keywords or other values added, dropped or replaced. */
  static JsonValue ofContract(JsonValue contract, Dice dice) {
    Schemas schemas = new Schemas(dice);
    JsonValue edited = contract;
    for (int left = 1 + dice.below(2); left > 0; left--) {
      Spot spot = dice.pick(spots(edited));
      String keyword = schemas.keyword(1);
      edited =
          spot.value instanceof JsonObject object && !dice.oneIn(3)
              ? spot.whole.apply(with(object, keyword, schemas.value(keyword, 2)))
              : one(edited, dice, dice::name, () -> dice.value(1));
    }
    return edited;
  }

  /** An instance with up to three edits, some of which plant the marker. */
  static JsonValue ofInstance(JsonValue instance, Dice dice) {
    String marked =
        "M '" + "M' ['M'] {'M':M} '[M' '{\\\"M\\\":M,\\\"M\\\":1}' {'key':'M','value':M} 0.M";
    JsonValue edited = instance;
    for (int left = dice.below(4); left > 0; left--) {
      edited =
          one(
              edited,
              dice,
              () -> dice.oneIn(3) ? "k" + Library.MARKER : dice.name(),
              () ->
                  dice.oneIn(3)
                      ? Library.json(dice.word(marked).replace("M", Library.MARKER))
                      : dice.value(1));
    }
    return edited;
  }

  private static JsonValue one(
      JsonValue tree, Dice dice, Supplier<String> keys, Supplier<JsonValue> values) {
    List<Spot> spots = spots(tree);
    Spot spot = dice.pick(spots);
    JsonValue value = dice.oneIn(3) ? dice.pick(spots).value : values.get();
    List<Supplier<JsonValue>> lesser = lesser(spot.value);
    if (dice.oneIn(3) && !lesser.isEmpty()) {
      value = dice.pick(lesser).get();
    } else if (spot.value instanceof JsonObject object && !dice.oneIn(4)) {
      value = with(object, keys.get(), value);
    } else if (spot.value instanceof JsonArray array && !dice.oneIn(4)) {
      value = Trees.JSON.createArrayBuilder(array).add(value).build();
    }
    return spot.whole.apply(value);
  }

  /** Every tree that lacks one part, or has a part in place of its container; the top first. */
  static List<Supplier<JsonValue>> smaller(JsonValue tree) {
    List<Supplier<JsonValue>> smaller = new ArrayList<>();
    for (Spot spot : spots(tree)) {
      lesser(spot.value).forEach(each -> smaller.add(() -> spot.whole.apply(each.get())));
    }
    return smaller;
  }

  private static List<Supplier<JsonValue>> lesser(JsonValue value) {
    List<Supplier<JsonValue>> lesser = new ArrayList<>();
    if (value instanceof JsonObject object) {
      object.keySet().forEach(key -> lesser.add(() -> without(object, key)));
      object.values().forEach(member -> lesser.add(() -> member));
    } else if (value instanceof JsonArray array) {
      for (int index = 0; index < array.size(); index++) {
        int at = index;
        lesser.add(() -> Trees.JSON.createArrayBuilder(array).remove(at).build());
        lesser.add(() -> array.get(at));
      }
    }
    return lesser;
  }

  private static List<Spot> spots(JsonValue tree) {
    List<Spot> spots = new ArrayList<>(List.of(new Spot(tree, same -> same)));
    for (int next = 0; next < spots.size(); next++) {
      Spot parent = spots.get(next);
      for (String token : tokens(parent.value)) {
        spots.add(
            new Spot(
                requireNonNull(Pointers.step(parent.value, token)),
                other -> parent.whole.apply(with(parent.value, token, other))));
      }
    }
    return spots;
  }

  private static Collection<String> tokens(JsonValue value) {
    if (value instanceof JsonArray array) {
      return IntStream.range(0, array.size()).mapToObj(Integer::toString).toList();
    }
    return value instanceof JsonObject object ? object.keySet() : List.of();
  }
}
