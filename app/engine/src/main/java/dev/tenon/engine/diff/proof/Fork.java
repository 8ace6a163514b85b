package dev.tenon.engine.diff.proof;

import java.util.List;
import java.util.function.UnaryOperator;

/** A split of a case into narrower ones that together hold all of its values. */
interface Fork {
  List<UnaryOperator<Case>> options(Case at);
}
