/**
 * Admission: reads a contract in any of its forms, and checks its schemas before anything uses
 * them.
 */
@NullMarked
package dev.tenon.engine.model.admit;

import org.jspecify.annotations.NullMarked;
