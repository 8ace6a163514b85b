/** Decides whether a new version of a contract may follow an old one. */
@NullMarked
package dev.tenon.engine.versions.gate;

import org.jspecify.annotations.NullMarked;
