package dev.tenon.engine.plugin;

import dev.tenon.spi.VendorProfile;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** A profile that has been found but not yet checked, and the jar that it came from. */
record Plugin(VendorProfile profile, String jar) {

  static Plugin of(VendorProfile profile) {
    return new Plugin(profile, jarOf(profile.getClass()));
  }

  static List<Plugin> onClassPath() {
    return provided(Plugin.class.getClassLoader(), "the class path");
  }

  static List<Plugin> inFolder(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> isJar(file.toString()))
          .sorted()
          .flatMap(jar -> inJar(jar).stream())
          .toList();
    } catch (IOException e) {
      throw new PluginException("the plugins folder " + folder + " cannot be read", e);
    }
  }

  private static List<Plugin> inJar(Path jar) {
    String name = String.valueOf(jar.getFileName());
    URL location;
    try {
      // A class loader would pass over a damaged jar without a word.
      new JarFile(jar.toFile()).close();
      location = jar.toUri().toURL();
    } catch (IOException e) {
      throw new PluginException(name + " cannot be read as a jar", e);
    }
    List<Plugin> plugins =
        provided(new URLClassLoader(name, new URL[] {location}, new SpiOnlyLoader()), name);
    if (plugins.isEmpty()) {
      throw new PluginException(
          "%s names no profile in META-INF/services/%s; a plugin's libraries belong inside its jar"
              .formatted(name, VendorProfile.class.getName()));
    }
    return plugins.stream().map(plugin -> new Plugin(plugin.profile, name)).toList();
  }

  private static List<Plugin> provided(ClassLoader loader, String place) {
    try {
      return ServiceLoader.load(VendorProfile.class, loader).stream().map(Plugin::create).toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new PluginException("a profile in " + place + " cannot be loaded", e);
    }
  }

  private static Plugin create(ServiceLoader.Provider<VendorProfile> provider) {
    try {
      return of(provider.get());
    } catch (ServiceConfigurationError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new PluginException(
          provider.type().getName() + " in " + jarOf(provider.type()) + " cannot be created",
          cause);
    }
  }

  private static String jarOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return type.getName();
    }
    String path = source.getLocation().getPath().replaceFirst("!?/$", "");
    return isJar(path) ? path.substring(path.lastIndexOf('/') + 1) : path;
  }

  private static boolean isJar(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".jar");
  }
}
