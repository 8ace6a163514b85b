package dev.tenon.engine.migrate;

import dev.tenon.spi.Place;

/** Where a value is in the instance, and how many containers lie around it. */
record Spot(Place place, int depth) {
  static final Spot ROOT = new Spot(Place.ROOT, 0);

  /** The member under a name that a step gives. */
  Spot member(String name) {
    return new Spot(place.member(name), depth + 1);
  }

  /** The member under a key that is data. */
  Spot entry(String key) {
    return new Spot(place.entry(key), depth + 1);
  }

  Spot item(int index) {
    return new Spot(place.item(index), depth + 1);
  }
}
