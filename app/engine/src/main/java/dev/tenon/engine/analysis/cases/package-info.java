/** Boundary cases: instances on both sides of each constraint, labelled by the evaluator. */
@NullMarked
package dev.tenon.engine.analysis.cases;

import org.jspecify.annotations.NullMarked;
