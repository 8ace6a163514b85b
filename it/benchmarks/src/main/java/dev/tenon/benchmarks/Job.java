package dev.tenon.benchmarks;

import java.util.List;
import java.util.function.Predicate;

/**
 * What one contender does with one sample.
 *
 * @param work gives a verdict, which must equal the sample's label
 */
record Job(List<byte[]> inputs, Predicate<byte[]> work) {}
