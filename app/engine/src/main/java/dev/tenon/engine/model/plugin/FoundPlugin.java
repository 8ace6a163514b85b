package dev.tenon.engine.model.plugin;

import dev.tenon.api.PluginException;
import dev.tenon.spi.Plugin;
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

/** A plugin that has been found but not yet checked, and the jar that it came from. */
record FoundPlugin(Plugin plugin, PluginRole role, String jar) {

  /** The plugin in each role that it has. */
  static Stream<FoundPlugin> of(Plugin plugin) {
    return PluginRole.ALL.stream()
        .filter(role -> role.type().isInstance(plugin))
        .map(role -> new FoundPlugin(plugin, role, jarOf(plugin.getClass())));
  }

  static List<FoundPlugin> onClassPath(List<PluginRole> roles) {
    return provided(roles, FoundPlugin.class.getClassLoader(), "the class path");
  }

  static List<FoundPlugin> inFolder(Path folder) {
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

  private static List<FoundPlugin> inJar(Path jar) {
    String name = String.valueOf(jar.getFileName());
    URL location;
    try {
      // A class loader would pass over a damaged jar without a word.
      new JarFile(jar.toFile()).close();
      location = jar.toUri().toURL();
    } catch (IOException e) {
      throw new PluginException(name + " cannot be read as a jar", e);
    }
    List<FoundPlugin> plugins =
        provided(
            PluginRole.ALL,
            new URLClassLoader(name, new URL[] {location}, new SpiOnlyLoader()),
            name);
    if (plugins.isEmpty()) {
      throw new PluginException(
          name
              + " names no plugin in META-INF/services; a plugin's libraries belong inside its jar");
    }
    return plugins.stream().map(found -> new FoundPlugin(found.plugin, found.role, name)).toList();
  }

  private static List<FoundPlugin> provided(
      List<PluginRole> roles, ClassLoader loader, String place) {
    try {
      return roles.stream()
          .flatMap(
              role ->
                  ServiceLoader.load(role.type(), loader).stream()
                      .map(provider -> create(provider, role)))
          .toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new PluginException("a plugin in " + place + " cannot be loaded", e);
    }
  }

  private static FoundPlugin create(
      ServiceLoader.Provider<? extends Plugin> provider, PluginRole role) {
    try {
      return new FoundPlugin(provider.get(), role, jarOf(provider.type()));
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
