/** What ends an operation that would take too long, or too deep a stack. */
@NullMarked
package dev.tenon.engine.base.limits;

import org.jspecify.annotations.NullMarked;
