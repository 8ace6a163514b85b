/**
 * Reads the spellings of other programs that have one meaning, by rewriting a schema's text as
 * standard JSON Schema. What has two meanings stays as it is, for admission to refuse.
 */
@NullMarked
package dev.tenon.engine.model.respell;

import org.jspecify.annotations.NullMarked;
