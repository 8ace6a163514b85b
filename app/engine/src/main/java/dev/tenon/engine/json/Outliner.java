package dev.tenon.engine.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.api.Limits;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the members of an object lie in its text, and builds none of them. It checks syntax
 * and nesting throughout; a key that is repeated inside a member is left to whoever reads that.
 */
public final class Outliner {
  /** More members than a request has. A wider object is not worth a map of its own. */
  private static final int WIDEST = 32;

  private final Limits limits;

  public Outliner(Limits limits) {
    this.limits = limits;
  }

  /**
   * The text of each member, or null if this is anything but a narrow object in plain UTF-8. The
   * {@link JsonReader} then says what it is, or what is wrong with it.
   */
  public @Nullable Map<String, JsonText> members(byte[] json) {
    if (!Utf8Parser.takes(json)) {
      return null;
    }
    Utf8Parser parser = IdleParsers.take(limits).on(json);
    try {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        return null;
      }
      Map<String, JsonText> members = new LinkedHashMap<>();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        parser.nextToken();
        int from = (int) parser.currentTokenLocation().getByteOffset();
        parser.skipChildren().finishToken();
        int to = (int) parser.currentLocation().getByteOffset();
        if (members.put(name, new JsonText(json, from, to)) != null || members.size() > WIDEST) {
          return null;
        }
      }
      return parser.nextToken() == null ? members : null;
    } catch (IOException e) {
      return null;
    } finally {
      IdleParsers.release(parser);
    }
  }
}
