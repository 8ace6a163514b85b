package dev.tenon.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.api.NdjsonLines;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The baseline of a migration: Jackson reads each line as a tree, and writes it. */
final class TreeCopy {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private TreeCopy() {}

  /** Copies the first file to the second. */
  public static void main(String[] files) throws IOException {
    copy(Path.of(files[0]), Files.newOutputStream(Path.of(files[1])));
  }

  static void copy(Path file, OutputStream target) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        OutputStream out = new BufferedOutputStream(target, 1 << 16)) {
      // Jackson is faster on these bytes than on a BufferedReader's strings.
      NdjsonLines lines = new NdjsonLines(in, 1 << 20);
      for (NdjsonLines.Line line = lines.next(); line != null; line = lines.next()) {
        out.write(MAPPER.writeValueAsBytes(MAPPER.readTree(line.text())));
        out.write('\n');
      }
    }
  }
}
