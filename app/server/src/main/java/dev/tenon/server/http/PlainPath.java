package dev.tenon.server.http;

/** Tells the usual path, which needs none of the slower checks of a URL. */
public final class PlainPath {
  private PlainPath() {}

  /** Whether it has only ASCII letters, digits and {@code / _ - . @}. */
  public static boolean isPlain(String path) {
    for (int index = 0; index < path.length(); index++) {
      char next = path.charAt(index);
      boolean isPlain =
          (next >= 'a' && next <= 'z')
              || (next >= '@' && next <= 'Z')
              || (next >= '-' && next <= '9')
              || next == '_';
      if (!isPlain) {
        return false;
      }
    }
    return true;
  }
}
