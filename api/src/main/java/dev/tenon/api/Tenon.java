package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.List;

/**
 * The engine. It is safe to share between threads. A request that cannot be answered throws {@link
 * TenonException}; invalid data is an ordinary answer, a {@link Verdict}.
 */
public interface Tenon {
  /** The limits that every operation keeps. */
  Limits limits();

  /** Reads one JSON value within the limits, with exact numbers and no repeated keys. */
  JsonValue parse(byte[] json);

  /** Every revision of every profile, by id and then newest first. */
  List<ProfileInfo> profiles();

  /**
   * Checks a contract and prepares it for use. Results are cached, so a repeat is cheap.
   *
   * @param contract a contract document, a tool as MCP, OpenAI or Anthropic writes it, or a schema
   */
  AdmittedContract admit(JsonValue contract);

  /** Compiles the tools of one request. A tool that fails does not fail the others. */
  ToolSet compile(List<JsonValue> contracts, String profile);

  /**
   * Moves an instance from one version of a contract to another.
   *
   * @param versions contracts in any form that {@link #admit} takes; the last is the target
   */
  Verdict migrate(List<JsonValue> versions, JsonValue instance, MigrateOptions options);

  /** Compares two contracts that this engine has admitted. What it cannot decide is unknown. */
  Diff diff(AdmittedContract old, AdmittedContract next);

  /**
   * Decides whether a version may follow another. The answer depends on the two contracts alone:
   * not on the date, and not on whether their numbers are consecutive.
   */
  Review review(AdmittedContract old, AdmittedContract next);

  /** Whether two contracts differ at most in titles, descriptions, comments and examples. */
  boolean differsOnlyInWording(AdmittedContract one, AdmittedContract other);
}
