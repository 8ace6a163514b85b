package dev.tenon.engine.model.generate;

import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;

import dev.tenon.engine.base.format.Format;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.stream.Stream;

/** A plain value of each format, with a place where it can grow or vary. */
final class FormatSamples {
  /** The text before and after the filling, and the filling of the plainest value. */
  private record Template(String before, String plain, String after) {}

  private FormatSamples() {}

  /** The plainest value for zero, and another for each further number. */
  static String numbered(Format format, int number) {
    return switch (format) {
      case DATE -> LocalDate.of(2030, 1, 31).plusDays(number).toString();
      case DATE_TIME -> numbered(Format.DATE, number) + "T09:00:00Z";
      case TIME -> ISO_LOCAL_TIME.format(LocalTime.of(9, 0).plusSeconds(number)) + "Z";
      case IPV4 -> "192.0." + (2 + number / 254) + "." + (1 + number % 254);
      case IPV6 -> "2001:db8::" + Integer.toHexString(number + 1);
      case UUID -> "123e4567-e89b-42d3-a456-" + (426_614_174_000L + number);
      default -> {
        Template template = template(format);
        yield template.before + template.plain + (number == 0 ? "" : number) + template.after;
      }
    };
  }

  /** Values of exactly this length, most of which are of the format. */
  static Stream<String> ofLength(Format format, int length) {
    Stream<Template> shorter =
        switch (format) {
          case EMAIL, IDN_EMAIL ->
              Stream.of(new Template("", "a", "@b.co"), new Template("", "a", "@b"));
          case URI, IRI -> Stream.of(new Template("a:", "a", ""));
          default -> Stream.of(new Template("", "a", ""));
        };
    return Stream.concat(Stream.of(template(format)), shorter)
        .filter(each -> each.before.length() + each.after.length() <= length)
        .map(each -> fill(each, length - each.before.length() - each.after.length(), format));
  }

  private static String fill(Template template, int count, Format format) {
    StringBuilder filling = new StringBuilder(template.plain.substring(0, 1).repeat(count));
    if (format == Format.HOSTNAME || format == Format.IDN_HOSTNAME) {
      // A label holds at most 63 characters.
      for (int dot = 60; dot < count - 1; dot += 60) {
        filling.setCharAt(dot, '.');
      }
    }
    return template.before + filling + template.after;
  }

  private static Template template(Format format) {
    return switch (format) {
      case DATE_TIME -> new Template("2030-01-31T09:00:00.", "0", "Z");
      case TIME -> new Template("09:00:00.", "0", "Z");
      case DURATION -> new Template("P", "1", "D");
      case EMAIL, IDN_EMAIL -> new Template("", "name", "@example.com");
      case HOSTNAME, IDN_HOSTNAME -> new Template("", "www", ".example.com");
      case URI, URI_REFERENCE, IRI, IRI_REFERENCE, URI_TEMPLATE ->
          new Template("https://example.com/", "page", "");
      case JSON_POINTER -> new Template("/", "name", "");
      case RELATIVE_JSON_POINTER -> new Template("0/", "name", "");
      case DATE, IPV4, IPV6, UUID, REGEX -> new Template("", "text", "");
    };
  }
}
