package dev.tenon.server.http;

/** What a route does with its body, which decides how much memory each byte of it needs. */
public enum CostClass {
  /** The route reads no body. */
  NO_BODY,
  /** It validates an instance against a contract that the body may hold too. */
  INLINE_VALIDATION,
  /** It does any other work on the contracts in the body, such as compiling them. */
  CONTRACTS,
  /** It validates the body, which is one instance. */
  VALIDATION,
  /** It turns the body, which is one instance, into another. */
  CONVERSION,
  /** It turns the body, which is YAML, into JSON. */
  YAML,
  /** It validates each line of the body. */
  VALIDATION_STREAM,
  /** It turns each line of the body into another. */
  CONVERSION_STREAM,
  /** It reads the files of a ZIP archive, one at a time. */
  ARCHIVE,

  /** It edits a request to a model, or the answer, and copies most of it. */
  EXCHANGE,

  /** It forwards the body unread. */
  FORWARDING;

  boolean isGateway() {
    return this == EXCHANGE || this == FORWARDING;
  }

  boolean isStream() {
    return this == VALIDATION_STREAM || this == CONVERSION_STREAM;
  }

  boolean holdsContracts() {
    return this == INLINE_VALIDATION || this == CONTRACTS;
  }

  boolean onlyValidates() {
    return this == INLINE_VALIDATION || this == VALIDATION || this == VALIDATION_STREAM;
  }
}
