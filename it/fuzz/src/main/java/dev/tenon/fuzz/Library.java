package dev.tenon.fuzz;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.stream.JsonParser;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Supplier;

/** The library as the targets call it, and what they ask of every answer. */
final class Library {
  /** A tenth of the usual work limit, so that work which it fails to count stands out. */
  static final Tenon TENON = limitedTo(Limits.DEFAULTS.work() / 10);

  static final List<String> PROFILES =
      TENON.profiles().stream().map(each -> each.id() + "@" + each.revision()).toList();

  /** Planted in instances, in text and in numbers, and never in contracts. */
  static final String MARKER = "7319731973";

  private Library() {}

  static Tenon limitedTo(long work) {
    Limits usual = Limits.DEFAULTS;
    Limits limits =
        new Limits(
            usual.bytes(),
            usual.depth(),
            usual.numberLength(),
            usual.errors(),
            work,
            usual.cacheBytes());
    return Tenon.builder().limits(limits).build();
  }

  /** JSON in which single quotes stand for double ones. */
  static JsonValue json(String text) {
    return TENON.parse(JsonValues.utf8(text.replace('\'', '"')));
  }

  static JsonValue member(JsonObject input, String name) {
    return requireNonNull(input.get(name));
  }

  static void require(boolean holds, String fault) {
    if (!holds) {
      throw new AssertionError(fault);
    }
  }

  /** The same, with the text that shows it. */
  static void require(boolean holds, String fault, String text) {
    if (!holds) {
      AssertionError error = new AssertionError(fault);
      error.addSuppressed(new AssertionError("the text: " + text));
      throw error;
    }
  }

  /** Whether the strict reader takes it for UTF-16 or UTF-32, which no other reader here does. */
  static boolean isWide(byte[] text) {
    return text.length > 1 && (text[0] == 0 || text[1] == 0);
  }

  /** The value as Parsson reads it. */
  static Optional<JsonValue> secondReading(byte[] bytes) {
    try (JsonParser parser =
        Trees.JSON.createParser(
            new StringReader(
                StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString()))) {
      parser.next();
      return Optional.of(parser.getValue()).filter(value -> !parser.hasNext());
    } catch (CharacterCodingException
        | JsonException
        | NumberFormatException
        | NoSuchElementException e) {
      return Optional.empty();
    }
  }

  static void requireNoMarker(Object answer) {
    require(!answer.toString().contains(MARKER), "an error shows instance data");
  }

  /** The answer, or nothing if the request is refused. */
  static <T> Optional<T> unlessRefused(Supplier<T> request) {
    try {
      return Optional.of(request.get());
    } catch (TenonException e) {
      if (e.problem().code() == Code.PLUGIN_FAILED) {
        throw new AssertionError("a built-in plugin failed", e);
      }
      requireNoMarker(e.problem());
      return Optional.empty();
    }
  }

  static boolean accepts(AdmittedContract contract, JsonValue instance) {
    return contract.validate(instance, ValidateOptions.DEFAULTS) instanceof Verdict.Accepted;
  }

  /** Whether verdicts depend on more than the schema. */
  static boolean saysMore(AdmittedContract admitted) {
    return !admitted.contract().rules().isEmpty()
        || !admitted.contract().hostFilled().isEmpty()
        || admitted.contract().readableUntil() != null;
  }
}
