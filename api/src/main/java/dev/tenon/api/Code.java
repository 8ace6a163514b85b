package dev.tenon.api;

import jakarta.json.bind.annotation.JsonbTypeSerializer;

/** Why an instance was rejected or a request refused. JSON spells these in lower case. */
@JsonbTypeSerializer(LowerCaseName.class)
public enum Code {
  SCHEMA_VALIDATION,
  BUSINESS_RULE,
  UNDECODABLE,
  NOT_EXPRESSIBLE,
  UNKNOWN_VERSION,
  VERSION_RETIRED,
  MIGRATION_FAILED,
  INVALID_JSON,
  INVALID_REQUEST,
  LIMIT_EXCEEDED,
  UNKNOWN_CONTRACT,
  UNKNOWN_PROFILE,
  BINDING_MISMATCH,
  INVALID_CONTRACT,
  UNRESOLVED_REFERENCE,
  NOT_COMPILABLE,
  PLUGIN_FAILED,
  UNKNOWN_TOOL
}
