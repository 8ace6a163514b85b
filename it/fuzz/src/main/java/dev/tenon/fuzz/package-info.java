/** A seeded fuzzer for the library's readers, with oracles for what they answer. */
@NullMarked
package dev.tenon.fuzz;

import org.jspecify.annotations.NullMarked;
