package dev.tenon.api;

/** Which of a contract's schemas is meant. */
public enum Side {
  /** The arguments, answer or stored data: {@code schema}. */
  INPUT,
  /** A tool's result: {@code outputSchema}. */
  OUTPUT
}
