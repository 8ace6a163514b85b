package dev.tenon.rules.cel;

/** A function or an operator. It pays for its work first, and fails on operands of a wrong type. */
@FunctionalInterface
interface Operation {
  /** A method's target is its first operand. None has failed. */
  Object apply(Object[] operands, Run run);
}
