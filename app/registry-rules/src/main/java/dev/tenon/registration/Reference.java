package dev.tenon.registration;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A registered contract's name, and one of its versions or, if that is null, the latest. */
public record Reference(String name, @Nullable Integer version) {
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.: -]{0,127}(?<! )");
  private static final Pattern NUMBER = Pattern.compile("[1-9][0-9]{0,8}");

  /** Reads {@code name}, {@code name@2} or {@code name@latest}. */
  public static Reference parse(String text) {
    int at = text.lastIndexOf('@');
    return at < 0 ? new Reference(text, null) : of(text.substring(0, at), text.substring(at + 1));
  }

  public static Reference of(String name, String version) {
    return new Reference(name, version.equals("latest") ? null : number(version));
  }

  public static int number(String text) {
    if (!NUMBER.matcher(text).matches()) {
      throw new TenonException(
          Code.INVALID_REQUEST,
          "a version is a number from 1 to 999999999 or, where it is only read, latest");
    }
    return Integer.parseInt(text);
  }

  public static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  static void requireName(String name) {
    if (!isName(name)) {
      throw new TenonException(
          Code.INVALID_REQUEST,
          "a registered name has 1 to 128 letters, digits and underscores, with dots, colons, hyphens or spaces after the first");
    }
  }
}
