/** The members that only the host may set. */
@NullMarked
package dev.tenon.engine.verdict.hostfilled;

import org.jspecify.annotations.NullMarked;
