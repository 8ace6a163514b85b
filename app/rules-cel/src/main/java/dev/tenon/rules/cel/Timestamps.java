package dev.tenon.rules.cel;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/**
 * Reads every text that the format {@code date-time} accepts. CEL's runtime and {@code java.time}
 * refuse some: a leap second, more than nine decimals, or an offset past 18 hours.
 */
final class Timestamps {
  private static final Pattern DATE_TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)[Tt](\\d\\d:\\d\\d):([0-5]\\d|60)(?:(\\.\\d{1,9})\\d*)?"
              + "(?:[Zz]|([+-])([01]\\d|2[0-3]):([0-5]\\d))");

  private Timestamps() {}

  /** The instant, or {@link Values#FAILED}. A leap second is the last instant of its minute. */
  static Object parse(String text, Run run) {
    run.spend(200 + 20L * text.length());
    Matcher parts = DATE_TIME.matcher(text);
    if (!parts.matches()) {
      return Values.FAILED;
    }
    String fraction = parts.group(4) == null ? "" : parts.group(4);
    String second = parts.group(3).equals("60") ? "59.999999999" : parts.group(3) + fraction;
    Instant local;
    try {
      local =
          LocalDateTime.parse(parts.group(1) + "T" + parts.group(2) + ":" + second)
              .toInstant(ZoneOffset.UTC);
    } catch (DateTimeException e) {
      return run.threw();
    }
    String sign = parts.group(5);
    return sign == null
        ? local
        : local.minusSeconds(
            3600 * Long.parseLong(sign + parts.group(6))
                + 60 * Long.parseLong(sign + parts.group(7)));
  }
}
