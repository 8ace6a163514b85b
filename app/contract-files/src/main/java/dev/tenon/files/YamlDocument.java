package dev.tenon.files;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonValue;

/** YAML that comes from no file, as JSON and with the places of its parts. */
public record YamlDocument(JsonValue value, PositionTree positions) {
  private static final int MOST_GROWTH = 4;
  private static final int FREE_GROWTH = 20_000;

  /**
   * Reads UTF-8. Aliases may add only so much that a host can tell its memory from the text's size.
   *
   * @throws TenonException with the line and column, if they are known
   */
  public static YamlDocument read(byte[] text, Tenon tenon) {
    try {
      YamlReader.Node root = new YamlReader("", tenon, true).read(text);
      if (root.size() > (long) MOST_GROWTH * text.length + FREE_GROWTH) {
        throw new TenonException(
            Code.LIMIT_EXCEEDED,
            "with its aliases written out, the text is over "
                + MOST_GROWTH
                + " times as long; use $ref in their place");
      }
      return new YamlDocument(root.value(), root.positions());
    } catch (InputException e) {
      FilePosition at = requireNonNullElse(e.place(), FilePosition.of(""));
      throw new TenonException(
          at.line() == 0
              ? e.problem()
              : new Problem(
                  e.problem().code(), e.problem().detail(), null, (int) at.line(), at.column()));
    }
  }
}
