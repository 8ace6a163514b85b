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

  static TenonException of(IOException cause, JsonLocation reached, Limits limits) {
    if (!(cause instanceof JsonProcessingException fault)) {
      return invalid(NOT_UTF_8, reached);
    }
    String message = String.valueOf(fault.getOriginalMessage());
    if (fault instanceof StreamConstraintsException) {
      return overLimit(limit(message, limits), reached);
    }
    return invalid(
        CAUSES.stream()
            .filter(known -> message.contains(known.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("a character is out of place"),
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

  static TenonException invalid(String cause, JsonLocation at) {
    return located(Code.INVALID_JSON, "not valid JSON: " + cause, at);
  }

  static TenonException overLimit(String cause, JsonLocation at) {
    return located(Code.LIMIT_EXCEEDED, cause, at);
  }

  private static TenonException located(Code code, String detail, JsonLocation at) {
    return new TenonException(
        new Problem(
            code, detail, null, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr())));
  }
}
