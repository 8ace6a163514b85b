package dev.tenon.engine.verdict.validate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.vendor.codec.JsonTextRepair;
import dev.tenon.spi.Place;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads text that is nearly JSON. It adds nothing, so a text that was cut off stays an error. */
record TextRepairer(JsonReader reader, RepairLog log) implements JsonTextRepair {
  private static final Pattern FENCE =
      Pattern.compile("(?is)(?:\\xEF\\xBB\\xBF)?\\s*+(`{3,}+)(?:json[c5]?\\b)?+(.*)(?<!`)\\1\\s*+");

  /** Broken JSON, or another language's word for a value that is no string. */
  private static final Pattern NO_BARE_WORD =
      Pattern.compile(
          "(?s)\\s*+(?:[\\[{\"'`].*|(?i:true|false|null|none|nil|undefined|nan|-?infinity)?\\s*+)");

  /** Throws the fault of the text as it was sent, if no repair makes it JSON. */
  JsonValue read(byte[] json, Place place) {
    try {
      return reader.read(json);
    } catch (TenonException fault) {
      JsonValue mended = fault.problem().code() == Code.INVALID_JSON ? mended(json, place) : null;
      if (mended == null) {
        throw fault;
      }
      return mended;
    }
  }

  private @Nullable JsonValue mended(byte[] json, Place place) {
    // One character for each byte, so that offsets agree and damaged UTF-8 stays an error.
    String text = new String(json, ISO_8859_1);
    if (text.isBlank()) {
      return log.add(Slip.EMPTY_TEXT, place, JsonValue.EMPTY_JSON_OBJECT);
    }
    Matcher fence = FENCE.matcher(text);
    boolean isFenced = fence.matches();
    try {
      JsonValue value =
          reader.readLoosely(
              isFenced ? Arrays.copyOfRange(json, fence.start(2), fence.end(2)) : json);
      return log.add(isFenced ? Slip.CODE_FENCE : Slip.LOOSE_SYNTAX, place, value);
    } catch (TenonException e) {
      if (e.problem().code() != Code.INVALID_JSON) {
        throw e;
      }
      return null;
    }
  }

  static boolean isBareWord(String text) {
    return !NO_BARE_WORD.matcher(text).matches();
  }

  @Override
  public boolean drops(Place place) {
    log.drop(place);
    return true;
  }

  @Override
  public @Nullable JsonValue meant(JsonValue wire, boolean takesString, Place place) {
    if (Kind.of(wire) != Kind.STRING) {
      return log.add(Slip.NOT_JSON_TEXT, place, wire);
    }
    String text = ((JsonString) wire).getString();
    if (text.isEmpty() || isBareWord(text)) {
      return takesString ? log.add(Slip.NOT_JSON_TEXT, place, wire) : null;
    }
    return text.isBlank() ? null : mended(JsonValues.utf8(text), place);
  }
}
