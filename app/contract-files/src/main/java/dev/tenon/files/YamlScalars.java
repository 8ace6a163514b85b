package dev.tenon.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonValue;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** YAML 1.2's core schema, with exact numbers. Words such as {@code no}, and dates, are text. */
final class YamlScalars {
  static final String TAGS = "tag:yaml.org,2002:";
  static final String UNKNOWN_TAG = "JSON has no value for this tag";

  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\.[0-9]++|[0-9]++(\\.[0-9]*+)?)([eE][-+]?[0-9]++)?");
  private static final Pattern OTHER_BASE = Pattern.compile("0o[0-7]+|0x[0-9a-fA-F]+");
  private static final Pattern PADDED = Pattern.compile("[-+]?0[0-9]");
  private static final Pattern NOT_FINITE =
      Pattern.compile("[-+]?\\.(inf|Inf|INF)|\\.(nan|NaN|NAN)");

  private YamlScalars() {}

  static JsonValue read(ScalarEvent event, Tenon tenon) {
    String text = event.getValue();
    String tag = event.getTag().orElse("");
    if (tag.equals("!") || tag.equals(TAGS + "str") || (tag.isEmpty() && !event.isPlain())) {
      return JsonValues.string(text);
    }
    JsonValue value = plain(text, tenon);
    List<String> fitting =
        switch (value.getValueType()) {
          case NUMBER -> List.of(TAGS + "int", TAGS + "float");
          case TRUE, FALSE -> List.of(TAGS + "bool");
          case NULL -> List.of(TAGS + "null");
          case STRING, OBJECT, ARRAY -> List.of();
        };
    if (!tag.isEmpty() && !fitting.contains(tag)) {
      throw new TenonException(Code.INVALID_JSON, UNKNOWN_TAG);
    }
    return value;
  }

  private static JsonValue plain(String text, Tenon tenon) {
    return switch (text) {
      case "", "~", "null", "Null", "NULL" -> JsonValue.NULL;
      case "true", "True", "TRUE" -> JsonValue.TRUE;
      case "false", "False", "FALSE" -> JsonValue.FALSE;
      default -> numberOrText(text, tenon);
    };
  }

  private static JsonValue numberOrText(String text, Tenon tenon) {
    if (NOT_FINITE.matcher(text).matches()) {
      throw new TenonException(Code.INVALID_JSON, "JSON has no NaN or Infinity");
    }
    if (OTHER_BASE.matcher(text).matches()) {
      int longest = tenon.limits().numberLength();
      if (text.length() > longest) {
        throw new TenonException(
            Code.LIMIT_EXCEEDED, "a number is longer than the limit of " + longest + " characters");
      }
      return tenon.parse(
          new BigInteger(text.substring(2), text.charAt(1) == 'x' ? 16 : 8)
              .toString()
              .getBytes(UTF_8));
    }
    if (!DECIMAL.matcher(text).matches()) {
      return JsonValues.string(text);
    }
    if (PADDED.matcher(text).lookingAt()) {
      throw new TenonException(
          Code.INVALID_JSON,
          "a leading zero is ambiguous: quote the value if it is text, or drop the zero");
    }
    // JSON's spelling of +1, .5 and 5.
    return tenon.parse(
        text.replaceFirst("^\\+", "")
            .replaceFirst("^(-?)\\.", "$10.")
            .replaceFirst("\\.(?![0-9])", ".0")
            .getBytes(UTF_8));
  }
}
