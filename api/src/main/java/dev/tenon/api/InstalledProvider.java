package dev.tenon.api;

import java.util.Optional;
import java.util.ServiceLoader;

/** Finds the engine once. */
final class InstalledProvider {
  private static final Optional<TenonProvider> FOUND =
      ServiceLoader.load(TenonProvider.class, TenonProvider.class.getClassLoader()).findFirst();

  private InstalledProvider() {}

  static TenonProvider get() {
    return FOUND.orElseThrow(
        () -> new IllegalStateException("tenon-engine is not on the class path"));
  }
}
