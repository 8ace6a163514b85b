package dev.tenon.cli;

import dev.tenon.api.EngineSettings;
import dev.tenon.cli.write.Printer;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** What a run gets from its process. Relative names start at the folder. */
record ProcessEnvironment(
    Path folder, Map<String, String> environment, InputStream in, Printer printer) {
  /** A system property, or else its environment variable. */
  Optional<String> setting(String name) {
    return Optional.ofNullable(
        System.getProperty(name, environment.get(EngineSettings.variable(name))));
  }
}
