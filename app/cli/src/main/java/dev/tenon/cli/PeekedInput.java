package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tenon.files.FileFormat;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A look at the start of an input, even of a pipe.
 *
 * @param input gives the whole input again
 * @param start its first ASCII characters in any of the encodings, after any white space
 */
record PeekedInput(InputFile input, String start) {
  private static final int BYTES = 1024;

  static PeekedInput of(InputFile input) {
    try {
      InputStream in = input.bytes().get();
      byte[] head = in.readNBytes(BYTES);
      String start = new String(head, ISO_8859_1).replaceAll("[^\\x01-\\x7F]", "").stripLeading();
      Path path = input.path();
      if (path != null && Files.isRegularFile(path)) {
        in.close();
        return new PeekedInput(input, start);
      }
      // A terminal would wait for a second end of its input.
      InputStream rest = head.length < BYTES ? InputStream.nullInputStream() : in;
      InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), rest);
      return new PeekedInput(new InputFile(input.name(), path, input.format(), () -> whole), start);
    } catch (IOException e) {
      throw InputException.of(e, input.name());
    }
  }

  InputFile as(FileFormat format) {
    return new InputFile(input.name(), input.path(), format, input.bytes());
  }
}
