package dev.tenon.server.rest;

import dev.tenon.api.Code;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.server.http.TooLarge;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;

/** Reads a request's body, holding no more of it than the limit allows. */
@Dependent
class BodyReader {
  private final Tenon tenon;

  @Inject
  BodyReader(Tenon tenon) {
    this.tenon = tenon;
  }

  JsonValue read(InputStream body, long declaredLength) {
    return tenon.parse(bytes(body, declaredLength));
  }

  /** Reads a body whose length was declared or, for a chunked one, is 0. */
  byte[] bytes(InputStream body, long declaredLength) {
    int limit = tenon.limits().bytes();
    if (declaredLength > limit) {
      throw new TooLarge(limit);
    }
    byte[] bytes;
    try {
      bytes = body.readNBytes(declaredLength > 0 ? (int) declaredLength : limit + 1);
    } catch (IOException e) {
      throw new TenonException(Code.INVALID_REQUEST, "the body broke off before its end");
    }
    if (bytes.length > limit) {
      throw new TooLarge(limit);
    }
    return bytes;
  }
}
