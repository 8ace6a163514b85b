package dev.tenon.files;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** How a file is written. */
public enum FileFormat {
  JSON,
  YAML,
  NDJSON;

  /** The format that a file's name states. */
  public static Optional<FileFormat> of(String name) {
    return switch (FilenameUtils.getExtension(name.replace(':', '_')).toLowerCase(Locale.ROOT)) {
      case "json" -> Optional.of(JSON);
      case "yaml", "yml" -> Optional.of(YAML);
      case "ndjson", "jsonl" -> Optional.of(NDJSON);
      default -> Optional.empty();
    };
  }
}
