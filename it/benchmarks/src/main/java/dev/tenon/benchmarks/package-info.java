/** Times Tenon, its peers and its floors on the same documents, and reports the ratios. */
@NullMarked
package dev.tenon.benchmarks;

import org.jspecify.annotations.NullMarked;
