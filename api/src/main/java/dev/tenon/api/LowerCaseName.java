package dev.tenon.api;

import jakarta.json.bind.serializer.JsonbSerializer;
import jakarta.json.bind.serializer.SerializationContext;
import jakarta.json.stream.JsonGenerator;

/** Has JSON-B write an enum constant in lower case. Public only because JSON-B creates it. */
public final class LowerCaseName implements JsonbSerializer<Enum<?>> {
  @Override
  public void serialize(Enum<?> constant, JsonGenerator generator, SerializationContext context) {
    generator.write(JsonValues.word(constant));
  }
}
