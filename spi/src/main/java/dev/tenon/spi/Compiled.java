package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import jakarta.json.JsonObject;
import org.jspecify.annotations.Nullable;

/**
 * A profile's answer for one contract.
 *
 * @param input the translation of the contract's schema; its changes are the ones reported
 * @param envelopes the vendor's request forms, with the tool ready to send under {@code tool}
 * @param output the translation of {@code outputSchema}, if the envelopes carry one
 */
public record Compiled(Translation input, JsonObject envelopes, @Nullable Translation output) {
  public Compiled {
    requireNonNull(input, "input");
    requireNonNull(envelopes, "envelopes");
  }

  public Compiled(Translation input, JsonObject envelopes) {
    this(input, envelopes, null);
  }
}
