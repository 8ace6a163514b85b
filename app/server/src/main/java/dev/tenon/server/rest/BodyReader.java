package dev.tenon.server.rest;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.server.http.RequestBody;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a request's body as JSON. */
@Dependent
class BodyReader {
  private final Tenon tenon;

  @Inject
  BodyReader(Tenon tenon) {
    this.tenon = tenon;
  }

  JsonValue read(HttpServletRequest http) {
    return tenon.parse(RequestBody.of(http).bytes());
  }

  /** A member as it was written, which keeps the spelling of numbers. Null unless in UTF-8. */
  byte @Nullable [] memberText(HttpServletRequest http, String name) {
    byte[] body = RequestBody.of(http).bytes();
    boolean marked = body.length > 3 && body[0] == (byte) 0xEF;
    Map<String, byte[]> texts =
        JsonValues.memberTexts(
            marked ? Arrays.copyOfRange(body, 3, body.length) : body, tenon.limits());
    return texts == null ? null : texts.get(name);
  }

  /** Answers a request that may have these members. A member is parsed only if it is needed. */
  <T> T answer(HttpServletRequest http, List<String> known, Function<LazyRequest, T> call) {
    byte[] body = RequestBody.of(http).bytes();
    Map<String, byte[]> texts = JsonValues.memberTexts(body, tenon.limits());
    try {
      return call.apply(new LazyRequest(tenon, body, texts, known));
    } catch (TenonException e) {
      if (texts != null) {
        // A fault in the text comes before any other, and is located in the whole body.
        JsonValue unused = tenon.parse(body);
      }
      throw e;
    }
  }
}
