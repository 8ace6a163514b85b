package dev.tenon.engine.exchange;

import dev.tenon.api.Tenon;
import dev.tenon.engine.base.limits.Weighed;
import java.util.function.Function;

/** Keeps what was made of a text, within the engine's limit on memory. */
public interface TextCache {
  /** What was made of this text. Unless it is known, it is made now, with the given engine. */
  <T extends Weighed> T get(Class<T> kind, byte[] text, Function<Tenon, T> make);
}
