package dev.tenon.spi.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the client gets of one {@link Turn}.
 *
 * @param calls each of the turn's calls under its own name and decoded, or none if they are
 *     withheld
 * @param text what replaces the turn's text, which is empty if that is withheld; null if it stays
 */
public record Delivery(List<Call> calls, @Nullable String text) {
  public Delivery {
    calls = List.copyOf(calls);
  }
}
