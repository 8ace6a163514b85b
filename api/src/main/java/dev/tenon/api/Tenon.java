package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The engine. It is safe to share between threads. A request that cannot be answered throws {@link
 * TenonException}; invalid data is an ordinary answer, a {@link Verdict}.
 */
public interface Tenon {
  /** Starts to make an engine. {@code tenon-engine} must be on the class path at run time. */
  static TenonBuilder builder() {
    return new TenonBuilder();
  }

  /** This engine, with the same cache, but with these schemas as the trusted ones. */
  Tenon trusting(TrustedSchemas schemas);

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

  /** Admits a contract's JSON text. A text that is in the cache is not parsed again. */
  AdmittedContract admit(byte[] contract);

  /** Tells which form a contract is written in, without admitting it. It must be an object. */
  ContractDocument document(JsonValue contract);

  /**
   * The schemas to which a contract gives an absolute URI, for a store of {@link TrustedSchemas}.
   */
  List<IdentifiedSchema> identifiers(JsonValue contract);

  /** Admits the tools of one request. The set is cached as a whole, and so is each tool. */
  AdmittedTools admitTools(List<JsonValue> contracts);

  /**
   * The contracts in a list, an MCP {@code tools/list} result or a vendor's whole request, in
   * order, by their JSON Pointers. A request's built-in tools are left out. Empty for anything
   * else.
   */
  Optional<Map<String, JsonValue>> toolsIn(JsonValue document);

  /**
   * As {@link #toolsIn}, for a document that must be a set.
   *
   * @throws TenonException with {@link Code#INVALID_REQUEST} if it is none
   */
  default Map<String, JsonValue> requireToolsIn(JsonValue document) {
    return toolsIn(document)
        .orElseThrow(
            () ->
                new TenonException(
                    Code.INVALID_REQUEST,
                    "contracts must be a list of contracts, an MCP tools/list result or a vendor's request with tools",
                    "/contracts"));
  }

  /**
   * Admits the JSON text of a set, in a form that {@link #toolsIn} reads. A text that is in the
   * cache is not parsed again.
   */
  AdmittedTools admitTools(byte[] contracts);

  /** Short for {@link #admitTools(List)} and {@link AdmittedTools#compile(String)}. */
  ToolSet compile(List<JsonValue> contracts, String profile);

  /**
   * The exchange with a model, for a host that stands between clients and one upstream.
   *
   * @throws TenonException with {@link Code#UNKNOWN_PROFILE}
   */
  Gateway gateway(GatewayOptions options);

  /**
   * Moves an instance from one version of a contract to another.
   *
   * @param versions contracts in any form that {@link #admit(JsonValue)} takes; the last is the
   *     target
   */
  Verdict migrate(List<JsonValue> versions, JsonValue instance, MigrateOptions options);

  /** Prepares to migrate to the last of these versions, which this engine has admitted. */
  PreparedMigration migrations(List<Release> history, MigrateOptions options);

  /**
   * Applies the rollback patch in the text of a migration's answer to that answer's instance.
   *
   * @return the original as {@link Verdict.Accepted}, or a rejection if the answer has no patch or
   *     its instance was edited
   * @throws TenonException if the text cannot be read
   */
  Verdict rollback(byte[] answer);

  /** Compares two contracts that this engine has admitted. What it cannot decide is unknown. */
  Diff diff(AdmittedContract old, AdmittedContract next);

  /**
   * Decides whether a version may follow another. The answer depends on the two contracts alone:
   * not on the date, and not on whether their numbers are consecutive.
   */
  Review review(AdmittedContract old, AdmittedContract next);

  /**
   * Proposes migration steps from the two schemas, and reviews the new version with them in place
   * of its own {@code migration} and {@code breaking}. Neither contract is changed.
   */
  Suggestion suggest(AdmittedContract old, AdmittedContract next);

  /** Whether two contracts differ at most in titles, descriptions, comments and examples. */
  boolean differsOnlyInWording(AdmittedContract one, AdmittedContract other);
}
