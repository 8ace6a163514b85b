package dev.tenon.engine.evaluate;

import dev.tenon.api.Violation;
import dev.tenon.spi.Place;

/** An error, with its place still in steps. */
public record Finding(Place place, Violation violation) {}
