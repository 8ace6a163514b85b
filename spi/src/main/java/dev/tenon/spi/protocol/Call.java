package dev.tenon.spi.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A call that the client is to answer.
 *
 * @param group the namespace of its tool
 * @param arguments JSON text; null for a kind of call that has no schema, which passes unjudged
 */
public record Call(String group, String name, @Nullable String arguments) {
  public static final String NO_GROUP = "";
}
