package dev.tenon.server.gateway;

import dev.tenon.api.Gateway;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A model server that the operator has named.
 *
 * @param url without a slash at its end
 * @param timeout how long it may be silent
 * @param forms words errors and names headers, without asking the registry
 * @param gateway gives the gateway for one request
 */
public record Upstream(
    String url,
    @Nullable String key,
    Duration timeout,
    Gateway forms,
    Supplier<Gateway> gateway,
    UpstreamMetrics metrics) {
  /** The key must reach no log. */
  @Override
  public String toString() {
    return "an upstream";
  }
}
