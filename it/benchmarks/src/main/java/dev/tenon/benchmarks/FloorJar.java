package dev.tenon.benchmarks;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Tenon's runnable jar with {@link Floor} in place of Tenon, so that Liberty, its features and its
 * configuration cannot differ.
 */
final class FloorJar {
  private static final String WAR = "wlp/usr/servers/tenon/apps/tenon.war";

  private FloorJar() {}

  static Server start() throws IOException {
    Path jar = Files.createTempFile("tenon-floor", ".jar");
    try {
      write(jar);
      return Server.start(jar, List.of(), Map.of());
    } finally {
      // The server has unpacked it.
      Files.delete(jar);
    }
  }

  private static void write(Path jar) throws IOException {
    Files.copy(Server.JAR, jar, REPLACE_EXISTING);
    try (FileSystem files = FileSystems.newFileSystem(jar);
        ZipOutputStream war = new ZipOutputStream(Files.newOutputStream(files.getPath(WAR)))) {
      for (Class<?> type : Floor.class.getNestMembers()) {
        String file = type.getName().replace('.', '/') + ".class";
        war.putNextEntry(new ZipEntry("WEB-INF/classes/" + file));
        try (InputStream code = requireNonNull(type.getResourceAsStream("/" + file))) {
          code.transferTo(war);
        }
      }
    }
  }
}
