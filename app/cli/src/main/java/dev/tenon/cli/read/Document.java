package dev.tenon.cli.read;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.json.Pointers;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A JSON value, with the places that its parts have in a file. */
public final class Document {
  private final Input input;
  private final JsonValue value;
  private final String prefix;
  private final Supplier<Outline> outline;

  private Document(Input input, JsonValue value, String prefix, Supplier<Outline> outline) {
    this.input = input;
    this.value = value;
    this.prefix = prefix;
    this.outline = outline;
  }

  /** Reads a contract or a schema. */
  public static Document read(Input input, JsonReader reader) {
    return parse(input, input.text(reader.limits().bytes()), reader, true);
  }

  /** Reads an instance, which no message may quote. */
  public static Document instance(Input input, byte[] text, JsonReader reader) {
    return parse(input, text, reader, false);
  }

  private static Document parse(Input input, byte[] text, JsonReader reader, boolean mayQuote) {
    if (input.format() == Format.YAML) {
      Yaml.Node root = new Yaml(input.name(), reader, mayQuote).read(text);
      return new Document(input, root.value(), "", root::outline);
    }
    try {
      AtomicReference<@Nullable Outline> kept = new AtomicReference<>();
      return new Document(
          input,
          reader.read(text),
          "",
          () ->
              requireNonNull(
                  kept.updateAndGet(known -> known == null ? Outline.ofJson(text) : known)));
    } catch (TenonException e) {
      Problem problem = e.problem();
      throw new Failure(
          problem,
          new Place(
              input.name(),
              requireNonNullElse(problem.line(), 0),
              requireNonNullElse(problem.column(), 0)));
    }
  }

  public Input input() {
    return input;
  }

  public JsonValue value() {
    return value;
  }

  Optional<Document> part(String pointer) {
    JsonValue reached = value;
    for (String token : Pointers.parse(pointer).orElse(List.of())) {
      reached = Pointers.step(reached, token);
    }
    return Optional.ofNullable(reached)
        .map(part -> new Document(input, part, prefix + pointer, outline));
  }

  /** The place of the value at the pointer, or else of the nearest one around it. */
  public Place place(String pointer) {
    Outline found = outline.get().nearest(prefix + pointer);
    return new Place(input.name(), found.line(), found.column());
  }
}
