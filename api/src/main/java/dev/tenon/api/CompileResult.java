package dev.tenon.api;

import jakarta.json.JsonObject;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.time.LocalDate;
import java.util.List;

/**
 * A contract in one vendor's dialect.
 *
 * @param envelopes the vendor's request forms around the schema; {@code tool} is ready to send
 * @param bytes the size of {@code schema} as compact UTF-8
 * @param binding a fingerprint of the shape, to tie a later answer to it
 */
@JsonbPropertyOrder({"profile", "schema", "envelopes", "changes", "bytes", "binding"})
public record CompileResult(
    Profile profile,
    JsonObject schema,
    JsonObject envelopes,
    List<Change> changes,
    int bytes,
    String binding)
    implements ToolSet.Result {
  public CompileResult {
    changes = List.copyOf(changes);
  }

  /** The revision that was used, and the day on which its vendor's documentation was read. */
  @JsonbPropertyOrder({"id", "revision", "docsRetrieved"})
  public record Profile(String id, String revision, LocalDate docsRetrieved) {}
}
