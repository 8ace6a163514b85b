package dev.tenon.engine.model.plugin;

import dev.tenon.spi.VendorProfile;
import java.util.List;

/**
 * The parent of every plugin jar's loader. It hides the engine and its libraries, so a plugin may
 * bring its own Jackson and cannot come to depend on internals.
 */
final class SpiOnlyLoader extends ClassLoader {
  private static final List<String> SHARED =
      List.of("dev.tenon.api.", "dev.tenon.spi.", "jakarta.json.", "org.jspecify.annotations.");

  SpiOnlyLoader() {
    super("tenon-spi", getPlatformClassLoader());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (SHARED.stream().noneMatch(name::startsWith)) {
      throw new ClassNotFoundException(name);
    }
    return Class.forName(name, false, VendorProfile.class.getClassLoader());
  }
}
