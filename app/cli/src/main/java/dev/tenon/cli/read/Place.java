package dev.tenon.cli.read;

/** A place in a file. A line or column of 0 is not known. */
public record Place(String file, long line, int column) {
  public static Place of(String file) {
    return new Place(file, 0, 0);
  }

  @Override
  public String toString() {
    return file + (line == 0 ? "" : ":" + line) + (column == 0 ? "" : ":" + column);
  }
}
