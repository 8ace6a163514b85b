package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbTypeSerializer;

/** How well a vendor's rule is established, strongest first. */
@JsonbTypeSerializer(LowerCaseName.class)
public enum Evidence {
  /** The profile's author saw it on the vendor's own server. */
  TESTED,
  /** The vendor documents it. */
  DOCUMENTED,
  /** The vendor's SDK enforces it. */
  SDK,
  /** Users report it from the vendor's API. */
  REPORTED,
  /** The profile's author infers it. */
  INFERRED
}
