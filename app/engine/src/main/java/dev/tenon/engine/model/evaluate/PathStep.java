package dev.tenon.engine.model.evaluate;

import dev.tenon.spi.Place;
import java.util.stream.IntStream;

/**
 * One step of an error's path.
 *
 * @param shown a member's key, or {@code *} if it is data that stays hidden; empty for an item
 * @param index an item's index, or -1 for a member
 * @param token what it adds to a pointer
 */
record PathStep(Place.Step exact, String shown, int index, String token) {
  private static final PathStep[] FIRST_ITEMS =
      IntStream.range(0, 64).mapToObj(PathStep::newItem).toArray(PathStep[]::new);

  static PathStep member(String key, boolean named, boolean revealKeys) {
    Place.Step exact = new Place.Step.Member(key, named);
    return named || revealKeys
        ? new PathStep(exact, key, -1, "/".concat(Place.escape(key)))
        : new PathStep(exact, "*", -1, "/*");
  }

  static PathStep item(int index) {
    return index < FIRST_ITEMS.length ? FIRST_ITEMS[index] : newItem(index);
  }

  private static PathStep newItem(int index) {
    return new PathStep(
        new Place.Step.Index(index), "", index, "/".concat(Integer.toString(index)));
  }

  /** The order of pointers as they are shown, which tells nothing about hidden keys. */
  int compare(PathStep other) {
    return index >= 0 && other.index >= 0
        ? Integer.compare(index, other.index)
        : shown.compareTo(other.shown);
  }
}
