/** Runs a profile on a contract, and checks what it made before that leaves. */
@NullMarked
package dev.tenon.engine.compile;

import org.jspecify.annotations.NullMarked;
