package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbTypeSerializer;

/** How much a lint finding matters, the most first. JSON spells these in lower case. */
@JsonbTypeSerializer(LowerCaseName.class)
public enum Severity {
  /** The contract is certainly wrong. No waiver applies. */
  ERROR,
  /** The contract is likely to cause bad answers. */
  WARNING,
  /** Worth a look, and often right as it is. */
  INFO
}
