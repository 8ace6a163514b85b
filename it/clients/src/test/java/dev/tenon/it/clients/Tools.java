package dev.tenon.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Tenon;
import jakarta.json.JsonValue;

/** The contracts that the SDKs are given. Neither fits any vendor as it stands. */
final class Tools {
  static final Tenon TENON = Tenon.builder().build();

  /** In draft 7, with a reference, a map, an optional member and a name that has a space. */
  static final AdmittedContract ORDER =
      TENON.admit(
          json(
              """
              {"name": "order seeds", "description": "Orders packets of seeds.",
               "annotations": {"readOnlyHint": false, "destructiveHint": false},
               "schema": {
                 "$schema": "http://json-schema.org/draft-07/schema#", "type": "object",
                 "properties": {
                   "packets": {"type": "object", "additionalProperties": {"$ref": "#/definitions/count"}},
                   "note": {"type": "string"}},
                 "required": ["packets"], "additionalProperties": false,
                 "definitions": {"count": {"type": "integer", "minimum": 1, "maximum": 50}}},
               "outputSchema": {"type": "object", "required": ["packets"]}}
              """));

  /** Its root is no object. */
  static final AdmittedContract WATER =
      TENON.admit(
          json(
              """
              {"name": "water_beds", "schema": {"type": "array", "items": {"type": "integer"}}}
              """));

  private Tools() {}

  static JsonValue json(String text) {
    return TENON.parse(text.getBytes(UTF_8));
  }
}
