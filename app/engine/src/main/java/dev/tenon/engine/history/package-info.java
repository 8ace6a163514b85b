/** A contract's versions as a registry keeps them, withdrawn ones included. */
@NullMarked
package dev.tenon.engine.history;

import org.jspecify.annotations.NullMarked;
