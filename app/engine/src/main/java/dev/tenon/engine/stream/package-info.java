/** Answers a stream of JSON records, one on each line, in constant memory. */
@NullMarked
package dev.tenon.engine.stream;

import org.jspecify.annotations.NullMarked;
