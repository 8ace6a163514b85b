package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a {@link Gateway} treats one upstream.
 *
 * @param profile the profile that its schemas are compiled for
 * @param attempts how many requests to the model one answer may take
 * @param repair whether a model's slips are mended, where the answer can have only one meaning
 * @param bytes the size of one event of a stream; a whole stream may have four times as many
 * @param contracts gives the contract that takes the place of a tool with this name, if any does
 */
public record GatewayOptions(
    String profile,
    int attempts,
    boolean repair,
    int bytes,
    Function<String, Optional<JsonValue>> contracts) {
  public static final int DEFAULT_ATTEMPTS = 3;
  public static final int DEFAULT_BYTES = 64 << 20;

  public GatewayOptions {
    if (attempts < 1 || bytes < 1) {
      throw new IllegalArgumentException("attempts and bytes must be positive");
    }
  }

  /** The defaults for a profile. */
  public static GatewayOptions of(String profile) {
    return new GatewayOptions(
        profile, DEFAULT_ATTEMPTS, true, DEFAULT_BYTES, name -> Optional.empty());
  }
}
