/** Runs the lint rules that are installed, and gives them what they need to know of a contract. */
@NullMarked
package dev.tenon.engine.analysis.lint;

import org.jspecify.annotations.NullMarked;
