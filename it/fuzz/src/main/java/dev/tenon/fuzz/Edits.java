package dev.tenon.fuzz;

import static dev.tenon.engine.base.json.EditedCopies.with;
import static dev.tenon.engine.base.json.EditedCopies.without;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
  private record Subtree(JsonValue value, UnaryOperator<JsonValue> whole) {}

  private Edits() {}

  /** A contract with a few keywords or other values added, dropped or replaced. */
  static JsonValue ofContract(JsonValue contract, Dice dice) {
    Schemas schemas = new Schemas(dice);
    JsonValue edited = contract;
    for (int left = 1 + dice.below(2); left > 0; left--) {
      Subtree subtree = dice.pick(subtrees(edited));
      String keyword = schemas.keyword(1);
      edited =
          subtree.value instanceof JsonObject object && !dice.oneIn(3)
              ? subtree.whole.apply(with(object, keyword, schemas.value(keyword, 2)))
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

  /**
   * A message with one edit, which may be in a string of JSON text. If the result is a string, it
   * stands for its content, which need not be JSON.
   */
  static JsonValue ofMessage(JsonValue message, JsonValue donor, Dice dice) {
    if (dice.oneIn(10)) {
      Speller speller = new Speller(dice, dice.oneIn(2));
      byte[] text = speller.bytes(message);
      return Trees.string(
          new String(dice.oneIn(3) ? speller.damaged(text) : text, StandardCharsets.UTF_8));
    }
    return switch (dice.below(6)) {
      case 0, 1, 2 -> graft(message, dice.oneIn(4) ? message : donor, dice);
      case 3 -> ofInstance(message, dice);
      default ->
          somewhere(
              message,
              dice,
              value -> {
                JsonValue inside =
                    value instanceof JsonString text ? SdkReading.object(text.getString()) : value;
                return inside.equals(value) || inside.equals(JsonValue.EMPTY_JSON_OBJECT)
                    ? one(value, dice, dice::name, () -> dice.value(1))
                    : Trees.string(JsonWriter.text(ofInstance(inside, dice)));
              });
    };
  }

  /**
   * The tree with a member from another, which mostly goes into an object like the one it was in.
   */
  static JsonValue graft(JsonValue tree, JsonValue donor, Dice dice) {
    List<Subtree> places =
        subtrees(tree).stream().filter(each -> each.value instanceof JsonObject).toList();
    if (places.isEmpty()) {
      return tree;
    }
    Subtree place = dice.pick(places);
    boolean anyKind = dice.oneIn(5);
    List<Map.Entry<String, JsonValue>> members =
        subtrees(donor).stream()
            .filter(
                each ->
                    each.value instanceof JsonObject
                        && (anyKind
                            || !Collections.disjoint(tokens(each.value), tokens(place.value))))
            .flatMap(each -> each.value.asJsonObject().entrySet().stream())
            .toList();
    if (members.isEmpty()) {
      return tree;
    }
    Map.Entry<String, JsonValue> member = dice.pick(members);
    return place.whole.apply(with(place.value, member.getKey(), member.getValue()));
  }

  /** The tree with one of its values changed. */
  static JsonValue somewhere(JsonValue tree, Dice dice, UnaryOperator<JsonValue> change) {
    Subtree subtree = dice.pick(subtrees(tree));
    return subtree.whole.apply(change.apply(subtree.value));
  }

  private static JsonValue one(
      JsonValue tree, Dice dice, Supplier<String> keys, Supplier<JsonValue> values) {
    List<Subtree> subtrees = subtrees(tree);
    Subtree subtree = dice.pick(subtrees);
    JsonValue value = dice.oneIn(3) ? dice.pick(subtrees).value : values.get();
    List<Supplier<JsonValue>> lesser = lesser(subtree.value);
    if (dice.oneIn(3) && !lesser.isEmpty()) {
      value = dice.pick(lesser).get();
    } else if (subtree.value instanceof JsonObject object && !dice.oneIn(4)) {
      value = with(object, keys.get(), value);
    } else if (subtree.value instanceof JsonArray array && !dice.oneIn(4)) {
      value = Trees.JSON.createArrayBuilder(array).add(value).build();
    }
    return subtree.whole.apply(value);
  }

  /** Every tree that lacks one part, or has a part in place of its container; the top first. */
  static List<Supplier<JsonValue>> smaller(JsonValue tree) {
    List<Supplier<JsonValue>> smaller = new ArrayList<>();
    for (Subtree subtree : subtrees(tree)) {
      lesser(subtree.value).forEach(each -> smaller.add(() -> subtree.whole.apply(each.get())));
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

  private static List<Subtree> subtrees(JsonValue tree) {
    List<Subtree> subtrees = new ArrayList<>(List.of(new Subtree(tree, same -> same)));
    for (int next = 0; next < subtrees.size(); next++) {
      Subtree parent = subtrees.get(next);
      for (String token : tokens(parent.value)) {
        subtrees.add(
            new Subtree(
                requireNonNull(Pointers.step(parent.value, token)),
                other -> parent.whole.apply(with(parent.value, token, other))));
      }
    }
    return subtrees;
  }

  private static Collection<String> tokens(JsonValue value) {
    if (value instanceof JsonArray array) {
      return IntStream.range(0, array.size()).mapToObj(Integer::toString).toList();
    }
    return value instanceof JsonObject object ? object.keySet() : List.of();
  }
}
