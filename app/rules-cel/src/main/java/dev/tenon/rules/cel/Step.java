package dev.tenon.rules.cel;

/** A part of an expression, ready to run. */
@FunctionalInterface
interface Step {
  /** One of the {@link Values}, which may be {@link Values#FAILED}. */
  Object run(Run run);
}
