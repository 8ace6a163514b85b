package dev.tenon.api;

import jakarta.json.JsonValue;

/** A contract that has been checked and prepared. It is safe to share between threads. */
public interface AdmittedContract {
  Contract contract();

  /**
   * Writes the contract in a vendor's dialect.
   *
   * @param profile an id, which means its newest revision, or {@code id@revision}
   */
  CompileResult compile(String profile);

  /** Judges an instance. With a profile in the options, decodes it from that shape first. */
  Verdict validate(JsonValue instance, ValidateOptions options);

  /** Judges JSON text. Text that is not JSON is rejected with {@link Code#INVALID_JSON}. */
  Verdict validate(byte[] json, ValidateOptions options);

  /** Judges an instance, and then runs the caller's check, whose errors get feedback as any do. */
  Verdict validate(JsonValue instance, ValidateOptions options, InstanceCheck check);

  /** The same, for JSON text. */
  Verdict validate(byte[] json, ValidateOptions options, InstanceCheck check);

  /** Checks an instance and returns it in the shape of the options' profile. */
  Verdict encode(JsonValue instance, ValidateOptions options);

  /** Generates instances on both sides of each boundary of the schema, the same on every call. */
  Cases cases();

  /** Looks for design mistakes, with every lint rule that is installed. */
  LintReport lint(LintOptions options);
}
