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
 * @param nonStrict see {@link #orNonStrict}; null if the vendor has no such mode
 */
public record Compiled(
    Translation input,
    JsonObject envelopes,
    @Nullable Translation output,
    @Nullable JsonObject nonStrict) {
  public Compiled {
    requireNonNull(input, "input");
    requireNonNull(envelopes, "envelopes");
  }

  public Compiled(Translation input, JsonObject envelopes) {
    this(input, envelopes, null);
  }

  public Compiled(Translation input, JsonObject envelopes, @Nullable Translation output) {
    this(input, envelopes, output, null);
  }

  /**
   * For a vendor whose request-wide limits count only strict tools. A tool that finds no room in a
   * request is then sent in these envelopes, and is not refused. They must carry the same schema.
   * If they equal {@link #envelopes}, the tool is never strict and takes no room.
   */
  public Compiled orNonStrict(JsonObject nonStrict) {
    return new Compiled(input, envelopes, output, nonStrict);
  }
}
