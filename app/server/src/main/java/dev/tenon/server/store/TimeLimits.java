package dev.tenon.server.store;

import java.time.Duration;

/**
 * How long a call waits for the database.
 *
 * @param connection for a new connection, or for one from the pool
 * @param read for a statement outside a transaction
 * @param transaction for a statement of a write or an export, and for a writer's turn
 */
record TimeLimits(Duration connection, Duration read, Duration transaction) {
  static final TimeLimits DEFAULTS =
      new TimeLimits(Duration.ofSeconds(3), Duration.ofSeconds(4), Duration.ofSeconds(20));
}
