package dev.tenon.engine.analysis.diff.proof;

import java.util.List;
import java.util.function.UnaryOperator;

/** A split of a case into narrower ones that together hold all of its values. */
interface CaseSplit {
  List<UnaryOperator<ProofCase>> options(ProofCase at);
}
