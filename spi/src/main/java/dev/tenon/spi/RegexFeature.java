package dev.tenon.spi;

import dev.tenon.api.LowerCaseName;
import jakarta.json.bind.annotation.JsonbTypeSerializer;

/** Parts of ECMA-262 patterns that some vendors refuse. */
@JsonbTypeSerializer(LowerCaseName.class)
public enum RegexFeature {
  LOOKAROUND,
  BACKREFERENCE,
  WORD_BOUNDARY,
  UNICODE_PROPERTY,
  /** A counted repeat with a bound above 100. */
  LARGE_REPEAT
}
