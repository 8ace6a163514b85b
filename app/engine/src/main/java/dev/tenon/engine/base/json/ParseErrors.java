package dev.tenon.engine.base.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Words the parser's failures afresh, because its own messages quote the text. */
final class ParseErrors {
  private static final String NOT_UTF_8 = "the text is not valid UTF-8";

  /** A phrase of Jackson's, and the cause that it stands for. The first match counts. */
  private static final List<Map.Entry<String, String>> CAUSES =
      List.of(
          Map.entry(
              "Unrecognized token",
              "a word is not true, false or null; strings need double quotes"),
          Map.entry("('`' (code 96))", "a Markdown code fence stands around the JSON"),
          Map.entry("end-of-input", "the text ends before the value is complete"),
          Map.entry("comment", "JSON has no comments"),
          Map.entry(
              "('}' (code 125)): was expecting double-quote",
              "a comma stands before a closing brace"),
          Map.entry(
              "(']' (code 93)): expected a",
              "a value is missing, or a comma stands before a closing bracket"),
          Map.entry("double-quote to start", "a key must stand in double quotes"),
          Map.entry("(''' (code 39))", "strings need double quotes, not single ones"),
          Map.entry("was expecting comma", "a comma is missing"),
          Map.entry("was expecting a colon", "a colon is missing after a key"),
          Map.entry("close marker", "a closing bracket does not match what is open"),
          Map.entry(
              "Illegal unquoted character",
              "a line break or control character in a string must be escaped"),
          Map.entry("escape", "a backslash starts no valid escape"),
          Map.entry("Non-standard token", "JSON has no NaN or Infinity"),
          Map.entry("numeric value", "a number is malformed"),
          Map.entry("surrogate", "a key has half of a surrogate pair"),
          Map.entry("UTF-", NOT_UTF_8));

  private ParseErrors() {}

  static TenonException of(IOException cause, byte[] json, JsonLocation reached, Limits limits) {
    if (!(cause instanceof JsonProcessingException fault)) {
      return invalid(NOT_UTF_8, json, reached);
    }
    String message = String.valueOf(fault.getOriginalMessage());
    if (fault instanceof StreamConstraintsException) {
      return overLimit(limit(message, limits), json, reached);
    }
    return invalid(
        CAUSES.stream()
            .filter(known -> message.contains(known.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("a character is out of place"),
        json,
        requireNonNullElse(fault.getLocation(), reached));
  }

  private static String limit(String message, Limits limits) {
    if (message.contains("nesting depth")) {
      return "values are nested deeper than the limit of " + limits.depth() + " levels";
    }
    return message.contains("Number value length")
        ? "a number is longer than the limit of " + limits.numberLength() + " characters"
        : "the keys are too long, or too many of them collide";
  }

  static TenonException invalid(String cause, byte[] json, JsonLocation at) {
    return located(Code.INVALID_JSON, "not valid JSON: " + cause, json, at);
  }

  static TenonException overLimit(String cause, byte[] json, JsonLocation at) {
    return located(Code.LIMIT_EXCEEDED, cause, json, at);
  }

  /** Jackson's columns count the bytes of UTF-8. Ours count UTF-16 units, as editors do. */
  private static TenonException located(Code code, String detail, byte[] json, JsonLocation at) {
    int line = Math.max(1, at.getLineNr());
    int column = Math.max(1, at.getColumnNr());
    if (at.getByteOffset() >= 0) {
      int offset = (int) Math.min(at.getByteOffset(), json.length);
      int end = detail.contains("a comma stands before") ? commaBefore(json, offset) : offset;
      boolean hasMark = end >= 3 && json[0] == (byte) 0xEF && json[1] == (byte) 0xBB;
      line = 1;
      column = 1;
      for (int index = hasMark ? 3 : 0; index < end; index++) {
        int next = json[index] & 0xFF;
        if (next == '\r' || next == '\n') {
          line += next == '\n' && index > 0 && json[index - 1] == '\r' ? 0 : 1;
          column = 1;
        } else if (next < 0x80 || next >= 0xC0) {
          column += next >= 0xF0 ? 2 : 1;
        }
      }
    }
    return new TenonException(new Problem(code, detail, null, line, column));
  }

  /** The parser stops at the closing bracket, which is often a line below the comma. */
  private static int commaBefore(byte[] json, int bracket) {
    int index = bracket - 1;
    while (index >= 0 && Character.isWhitespace(json[index])) {
      index--;
    }
    return index >= 0 && json[index] == ',' ? index : bracket;
  }
}
