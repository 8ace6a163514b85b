package dev.tenon.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns arguments into inputs, and remembers the files so that no output replaces one. */
public final class InputFiles {
  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

  private final Path folder;
  private final InputStream standardInput;
  private final FileFormat unstated;
  private final Set<Path> read = new HashSet<>();

  /** Relative names start at the folder. A name that states no format has the one given here. */
  public InputFiles(Path folder, InputStream standardInput, FileFormat unstated) {
    this.folder = folder;
    this.standardInput = standardInput;
    this.unstated = unstated;
  }

  public Path path(String name) {
    try {
      return folder.resolve(name);
    } catch (InvalidPathException e) {
      throw InputException.misuse(name, e.getReason());
    }
  }

  public boolean isFolder(String name) {
    return !name.equals("-") && Files.isDirectory(path(name));
  }

  /** One file, or standard input for {@code -}. */
  public InputFile one(String name) {
    if (name.equals("-")) {
      if (!read.add(STANDARD_INPUT)) {
        throw InputException.misuse("standard input can be read only once; name a file");
      }
      return new InputFile("<stdin>", null, unstated, () -> standardInput);
    }
    if (isFolder(name)) {
      throw InputException.misuse(name, "this is a folder; name one file");
    }
    read.add(path(name));
    return InputFile.file(name, path(name), unstated);
  }

  /** The file, or the folder's files of these formats at any depth. Hidden ones are left out. */
  public List<InputFile> all(String name, Set<FileFormat> formats) {
    if (!isFolder(name)) {
      return List.of(one(name));
    }
    List<InputFile> found = new ArrayList<>();
    collect(Path.of(name), formats, found);
    if (found.isEmpty()) {
      throw InputException.misuse(name, "the folder has no file to read");
    }
    return found;
  }

  private void collect(Path name, Set<FileFormat> formats, List<InputFile> found) {
    try (Stream<Path> entries = Files.list(folder.resolve(name))) {
      for (Path entry : entries.sorted().toList()) {
        Path child = name.resolve(entry.getFileName());
        if (String.valueOf(entry.getFileName()).startsWith(".")) {
          continue;
        }
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          collect(child, formats, found);
        } else if (FileFormat.of(child.toString()).filter(formats::contains).isPresent()) {
          found.add(one(child.toString()));
        }
      }
    } catch (IOException e) {
      throw InputException.of(e, name.toString());
    }
  }

  /** Whether this is a file that was read, under any name or through any link. */
  public boolean includes(Path file) throws IOException {
    if (Files.exists(file)) {
      for (Path each : read) {
        if (Files.exists(each) && Files.isSameFile(each, file)) {
          return true;
        }
      }
    }
    return false;
  }
}
