package dev.tenon.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Code;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file, or standard input.
 *
 * @param name as the user would write it
 * @param path null for standard input
 */
public record InputFile(String name, @Nullable Path path, FileFormat format, Source bytes) {
  /** Opens the bytes. No library's type may be public here, since the installed jar renames it. */
  public interface Source {
    InputStream get() throws IOException;
  }

  /** The file as it is, past the byte order mark that says how it is encoded. */
  public record Raw(InputStream in, Charset charset, boolean hasMark) {}

  public static InputFile file(String name, Path path, FileFormat unstated) {
    // Exports often call a stream of records .json.
    FileFormat format =
        FileFormat.of(name)
            .filter(stated -> stated != FileFormat.JSON || unstated != FileFormat.NDJSON)
            .orElse(unstated);
    return new InputFile(name, path, format, () -> Files.newInputStream(path));
  }

  public Raw raw() throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(new BufferedInputStream(bytes.get()))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new Raw(in, Charsets.toCharset(in.getBOMCharsetName(), UTF_8), in.hasBOM());
  }

  /**
   * The file in UTF-8. Bytes that are in it already pass unchecked, so a bad one spoils one line.
   */
  public InputStream utf8() throws IOException {
    Raw raw = raw();
    return raw.charset.equals(UTF_8)
        ? raw.in
        : ReaderInputStream.builder()
            .setReader(new InputStreamReader(raw.in, raw.charset.newDecoder()))
            .setCharset(UTF_8)
            .get();
  }

  /** The whole file in UTF-8, unless it is larger than the limit. */
  public byte[] text(int limit) {
    try (InputStream in = utf8()) {
      byte[] text = in.readNBytes(limit + 1);
      if (text.length > limit) {
        throw InputException.at(
            FilePosition.of(name),
            Code.LIMIT_EXCEEDED,
            "the file is larger than the limit of " + limit + " bytes (TENON_LIMIT_BYTES)");
      }
      return text;
    } catch (IOException e) {
      throw InputException.of(e, name);
    }
  }
}
