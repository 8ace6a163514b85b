package dev.tenon.types;

/** Refuses a type, before any answer is read, with the name of the part that is at fault. */
final class Refusal {
  private Refusal() {}

  static IllegalArgumentException of(String at, String reason) {
    return new IllegalArgumentException(at + " " + reason);
  }

  static void require(boolean holds, String at, String otherwise) {
    if (!holds) {
      throw of(at, otherwise);
    }
  }
}
