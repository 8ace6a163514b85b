/** Proposes the migration steps between two versions of a contract. */
@NullMarked
package dev.tenon.engine.versions.suggest;

import org.jspecify.annotations.NullMarked;
