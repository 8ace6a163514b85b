package dev.tenon.files;

/** A place in a file. A line or column of 0 is not known. */
public record FilePosition(String file, long line, int column) {
  public static FilePosition of(String file) {
    return new FilePosition(file, 0, 0);
  }

  @Override
  public String toString() {
    return file + (line == 0 ? "" : ":" + line) + (column == 0 ? "" : ":" + column);
  }
}
