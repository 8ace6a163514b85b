package dev.tenon.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Pointers;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A JSON value, with the places that its parts have in a file. */
public final class ParsedFile {
  private final InputFile input;
  private final JsonValue value;
  private final String prefix;
  private final Supplier<PositionTree> positions;

  private ParsedFile(
      InputFile input, JsonValue value, String prefix, Supplier<PositionTree> positions) {
    this.input = input;
    this.value = value;
    this.prefix = prefix;
    this.positions = positions;
  }

  /** Reads a contract or a schema. */
  public static ParsedFile read(InputFile input, Tenon tenon) {
    return parse(input, input.text(tenon.limits().bytes()), tenon, true);
  }

  /** Reads an instance, which no message may quote. */
  public static ParsedFile instance(InputFile input, byte[] text, Tenon tenon) {
    return parse(input, text, tenon, false);
  }

  private static ParsedFile parse(InputFile input, byte[] text, Tenon tenon, boolean mayQuote) {
    if (input.format() == FileFormat.YAML) {
      YamlReader.Node root = new YamlReader(input.name(), tenon, mayQuote).read(text);
      return new ParsedFile(input, root.value(), "", root::positions);
    }
    try {
      AtomicReference<@Nullable PositionTree> kept = new AtomicReference<>();
      return new ParsedFile(
          input,
          tenon.parse(text),
          "",
          () ->
              requireNonNull(
                  kept.updateAndGet(known -> known == null ? PositionTree.ofJson(text) : known)));
    } catch (TenonException e) {
      Problem problem = e.problem();
      throw new InputException(
          problem,
          new FilePosition(
              input.name(),
              requireNonNullElse(problem.line(), 0),
              requireNonNullElse(problem.column(), 0)));
    }
  }

  public InputFile input() {
    return input;
  }

  public JsonValue value() {
    return value;
  }

  boolean isPart() {
    return !prefix.isEmpty();
  }

  InputException failure(Problem problem) {
    return new InputException(problem, place(requireNonNullElse(problem.pointer(), "")));
  }

  Optional<ParsedFile> part(String pointer) {
    return Optional.ofNullable(Pointers.follow(value, Pointers.parse(pointer).orElse(List.of())))
        .map(part -> part(pointer, part));
  }

  /** A value that stands for the one at the pointer. */
  ParsedFile part(String pointer, JsonValue part) {
    return new ParsedFile(input, part, prefix + pointer, positions);
  }

  /** The place of the value at the pointer, or else of the nearest one around it. */
  public FilePosition place(String pointer) {
    PositionTree found = positions.get().nearest(prefix + pointer);
    return new FilePosition(input.name(), found.line(), found.column());
  }
}
