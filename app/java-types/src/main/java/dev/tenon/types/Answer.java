package dev.tenon.types;

import dev.tenon.api.Verdict;

/** A model's answer: the value, or why there is none. */
public sealed interface Answer<T> {
  /** The answer satisfies the contract and every constraint of its type. */
  record Accepted<T>(T value) implements Answer<T> {}

  /** The answer cannot be used. The verdict holds nothing from it. */
  record Rejected<T>(Verdict.Rejected verdict) implements Answer<T> {}
}
