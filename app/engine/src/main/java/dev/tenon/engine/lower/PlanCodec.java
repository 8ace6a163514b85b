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
import org.jspecify.annotations.Nullable;

/** Carries instances along a finished plan. */
public final class PlanCodec implements Codec {
  private final Slot root;
  private final Evaluator evaluator;
  private final JsonObject marker;
  private final JsonReader reader;
  private final long work;

  /** Made for the first answer that comes as text. A race only makes it twice. */
  private volatile @Nullable Track track;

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

  /**
   * The text of what {@link #decode} gives, made without a tree. Null if the answer is unusual or
   * at fault: {@link #decode} must judge it then.
   */
  public byte @Nullable [] decode(byte[] answer) {
    Track known = track;
    if (known == null) {
      known = Track.of(root);
      track = known;
    }
    return Transcoding.decode(answer, known, trip());
  }

  @Override
  public Place locate(JsonValue answer, Place decoded) {
    return Deep.guarded(() -> root.locate(answer, Place.ROOT, decoded.steps(), trip()));
  }

  private Trip trip() {
    return new Trip(evaluator, reader, marker, new Budget(work));
  }
}
