package dev.tenon.server.store;

import java.util.function.Supplier;

/** Runs each call that may wait for the database or for the writers' lock. */
public interface WaitListener {
  <T> T around(Supplier<T> call);
}
