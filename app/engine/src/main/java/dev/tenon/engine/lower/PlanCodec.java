package dev.tenon.engine.lower;

import dev.tenon.api.Limits;
import dev.tenon.engine.evaluate.Evaluator;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Deep;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Place;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;

/** Carries instances along a finished plan. */
final class PlanCodec implements Codec {
  private final Slot root;
  private final Evaluator evaluator;
  private final JsonObject marker;
  private final JsonReader reader;
  private final long work;

  PlanCodec(Slot root, Evaluator evaluator, JsonObject marker, Limits limits) {
    this.root = root;
    this.evaluator = evaluator;
    this.marker = marker;
    this.reader = new JsonReader(limits);
    this.work = limits.work();
  }

  @Override
  public JsonValue encode(JsonValue instance) {
    return Deep.guarded(() -> root.plan.encode(instance, Place.ROOT, trip()));
  }

  @Override
  public JsonValue decode(JsonValue answer) {
    return Deep.guarded(() -> root.plan.decode(answer, Place.ROOT, trip()));
  }

  @Override
  public Place locate(JsonValue answer, Place decoded) {
    return Deep.guarded(() -> root.locate(answer, Place.ROOT, decoded.steps(), trip()));
  }

  private Trip trip() {
    return new Trip(evaluator, reader, marker, new Budget(work));
  }
}
