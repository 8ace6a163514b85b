package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.TreeMap;

/** Writes compact JSON, with members in their order and every digit and character kept. */
public final class JsonWriter {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          // What was read within the limits can always be written.
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(Integer.MAX_VALUE).build())
          .build();

  /** A writer that has held a longer text is not used again. */
  private static final int SHORT_TEXT = 16 << 10;

  private static final IdlePool<JsonWriter> IDLE = new IdlePool<>();

  private final WeakReference<JsonWriter> whileIdle = new WeakReference<>(this);
  private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
  private final JsonGenerator generator;

  private JsonWriter() throws IOException {
    generator = FACTORY.createGenerator(buffer).setRootValueSeparator(null);
  }

  public static byte[] bytes(JsonValue value) {
    return generate(value, false);
  }

  static byte[] generate(JsonValue value, boolean canonical) {
    try {
      JsonWriter idle = IDLE.take();
      return (idle == null ? new JsonWriter() : idle).bytesOf(value, canonical);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] bytesOf(JsonValue value, boolean canonical) throws IOException {
    write(value, canonical, generator);
    generator.flush();
    byte[] text = buffer.toByteArray();
    if (text.length <= SHORT_TEXT) {
      buffer.reset();
      IDLE.release(whileIdle);
    }
    return text;
  }

  /** Neither flushes nor closes the stream. */
  public static void write(JsonValue value, OutputStream bytes) {
    try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
      write(value, false, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(JsonValue value) {
    return new String(bytes(value), UTF_8);
  }

  private static void write(JsonValue value, boolean canonical, JsonGenerator out)
      throws IOException {
    SourceText source = canonical ? null : SourceText.of(value);
    if (source != null) {
      // The generator writes the comma or colon, and the bytes go past it.
      out.writeRawValue("");
      out.flush();
      ((OutputStream) out.getOutputTarget())
          .write(source.bytes(), source.start(), source.end() - source.start());
      return;
    }
    switch (value.getValueType()) {
      case OBJECT -> {
        out.writeStartObject();
        if (!canonical && value instanceof FlatObject members) {
          for (int index = 0; index < members.size(); index++) {
            out.writeFieldName(members.keyAt(index));
            write(members.valueAt(index), false, out);
          }
        } else {
          Map<String, JsonValue> members =
              canonical ? new TreeMap<>((JsonObject) value) : (JsonObject) value;
          for (Map.Entry<String, JsonValue> member : members.entrySet()) {
            out.writeFieldName(member.getKey());
            write(member.getValue(), canonical, out);
          }
        }
        out.writeEndObject();
      }
      case ARRAY -> {
        out.writeStartArray();
        for (JsonValue item : (JsonArray) value) {
          write(item, canonical, out);
        }
        out.writeEndArray();
      }
      case STRING -> out.writeString(((JsonString) value).getString());
      case NUMBER ->
          out.writeNumber(
              canonical
                  ? CanonicalJson.number(((JsonNumber) value).bigDecimalValue())
                  : value.toString());
      case TRUE -> out.writeBoolean(true);
      case FALSE -> out.writeBoolean(false);
      case NULL -> out.writeNull();
    }
  }
}
