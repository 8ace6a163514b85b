/** Moves instances between the versions of a contract, by pure steps that each have an inverse. */
@NullMarked
package dev.tenon.engine.versions.migrate;

import org.jspecify.annotations.NullMarked;
