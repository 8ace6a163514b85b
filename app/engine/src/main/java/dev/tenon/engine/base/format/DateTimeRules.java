package dev.tenon.engine.base.format;

import java.time.Month;
import java.time.Year;

/** What RFC 3339 asks beyond its grammar. Each method takes text that fits that grammar. */
final class DateTimeRules {
  private static final int MINUTES_PER_DAY = 24 * 60;

  private DateTimeRules() {}

  /** Whether the date at the start of the text is on the calendar. */
  static boolean dayExists(String text) {
    int year = 100 * twoDigits(text, 0) + twoDigits(text, 2);
    return twoDigits(text, 8) <= Month.of(twoDigits(text, 5)).length(Year.isLeap(year));
  }

  /** Whether the time that ends the text has a second 60 only in the last minute of a UTC day. */
  static boolean secondExists(String text, int timeStart) {
    if (twoDigits(text, timeStart + 6) < 60) {
      return true;
    }
    int zone = text.length() - "+00:00".length();
    int offset =
        switch (text.charAt(zone)) {
          case '+' -> minutes(text, zone + 1);
          case '-' -> -minutes(text, zone + 1);
          default -> 0;
        };
    return Math.floorMod(minutes(text, timeStart) - offset, MINUTES_PER_DAY) == MINUTES_PER_DAY - 1;
  }

  private static int minutes(String text, int at) {
    return 60 * twoDigits(text, at) + twoDigits(text, at + 3);
  }

  private static int twoDigits(String text, int at) {
    return 10 * (text.charAt(at) - '0') + (text.charAt(at + 1) - '0');
  }
}
