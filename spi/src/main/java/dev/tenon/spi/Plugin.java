package dev.tenon.spi;

import dev.tenon.api.TenonPlugin;

/**
 * Something that a jar adds to Tenon. Name the class in {@code META-INF/services/} under the name
 * of the interface that it implements, and give it a public constructor without arguments. One
 * instance serves all threads. Plugins are ordered by id, and an id that is taken stops the start.
 */
public interface Plugin extends TenonPlugin {
  /** The name that callers and contracts use: lower-case letters, digits, dots and hyphens. */
  String id();
}
