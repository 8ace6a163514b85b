package dev.tenon.engine.base.limits;

/** Something that a cache may keep. */
public interface Weighed {
  /** An estimate of the bytes that it holds. */
  long weight();
}
