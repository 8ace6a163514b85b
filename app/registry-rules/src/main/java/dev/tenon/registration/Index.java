package dev.tenon.registration;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** The lines of an export's index: a heading, each entry of the history, and each {@code $id}. */
public final class Index {
  public static final String FILE = "index.ndjson";
  public static final int FORMAT = 1;

  private static final Pattern PORTABLE =
      Pattern.compile("(?!(?:con|prn|aux|nul|com.|lpt.)$)[a-z0-9_-]+");

  /** A file of the export, and the SHA-256 of its content. */
  public record Attachment(String file, String sha256) {
    public static Attachment of(JsonObject line) {
      return new Attachment(text(line, "file"), text(line, "sha256"));
    }

    public JsonObjectBuilder addTo(JsonObjectBuilder line) {
      return line.add("file", file).add("sha256", sha256);
    }
  }

  private Index() {}

  /** A file name that every file system takes, and keeps apart from those of other texts. */
  public static String portable(String text) {
    if (PORTABLE.matcher(text).matches()) {
      return text;
    }
    String plain = text.replaceAll("[^A-Za-z0-9_-]+", "_");
    return plain.substring(Math.max(0, plain.length() - 60))
        + "~"
        + DigestUtils.sha256Hex(text.getBytes(UTF_8)).substring(0, 16);
  }

  public static JsonObjectBuilder heading(int entries, int ids) {
    return JsonValues.object().add("format", FORMAT).add("entries", entries).add("ids", ids);
  }

  public static JsonObjectBuilder line(Entry entry) {
    JsonObjectBuilder line =
        JsonValues.object()
            .add("name", entry.name())
            .add("version", entry.version())
            .add("entry", entry.number())
            .add("action", entry.action().word())
            .add("follows", entry.follows())
            .add("revision", entry.revision())
            .add("withdrawn", entry.withdrawn());
    if (entry.readableUntil() != null) {
      line.add("readableUntil", entry.readableUntil().toString());
    }
    return line.add("at", entry.at().toString()).add("by", entry.by());
  }

  public static JsonObjectBuilder line(Claim claim) {
    return JsonValues.object()
        .add("$id", claim.uri())
        .add("name", claim.name())
        .add("version", claim.version());
  }

  /** Reads an entry. Like the other readers here, it throws IllegalArgumentException at a fault. */
  public static Entry entry(JsonObject line) {
    String name = text(line, "name");
    require(Reference.isName(name), "name");
    JsonValue withdrawn = line.get("withdrawn");
    require(JsonValue.TRUE.equals(withdrawn) || JsonValue.FALSE.equals(withdrawn), "withdrawn");
    Instant at = parsed(line, "at", Instant::parse);
    require(at.isAfter(Instant.EPOCH) && at.toString().charAt(0) != '+', "at");
    return new Entry(
        name,
        number(line, "version"),
        number(line, "entry"),
        parsed(line, "action", Entry.Action::of),
        number(line, "follows"),
        number(line, "revision"),
        line.getBoolean("withdrawn"),
        line.containsKey("readableUntil") ? parsed(line, "readableUntil", LocalDate::parse) : null,
        at,
        text(line, "by"));
  }

  public static Claim claim(JsonObject line) {
    return new Claim(text(line, "$id"), text(line, "name"), number(line, "version"));
  }

  public static int number(JsonObject line, String member) {
    String digits = String.valueOf(line.get(member));
    require(digits.matches("[0-9]{1,9}"), member);
    return Integer.parseInt(digits);
  }

  private static String text(JsonObject line, String member) {
    String text = line.getString(member, "");
    require(text.matches("[^\\x00]{1,600}"), member);
    return text;
  }

  private static <T> T parsed(JsonObject line, String member, Function<String, T> parser) {
    try {
      return parser.apply(text(line, member));
    } catch (DateTimeParseException | IllegalArgumentException e) {
      throw fault(member);
    }
  }

  private static void require(boolean holds, String member) {
    if (!holds) {
      throw fault(member);
    }
  }

  private static IllegalArgumentException fault(String member) {
    return new IllegalArgumentException("\"" + member + "\" is missing or malformed");
  }
}
