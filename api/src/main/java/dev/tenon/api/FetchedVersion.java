package dev.tenon.api;

import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.Optional;

/**
 * A version as a registry gives it out: the contract, and the registry's record of it.
 *
 * @param follows the version that its migration starts from; 0 if the record names none
 */
public record FetchedVersion(JsonObject contract, boolean withdrawn, int follows) {
  /** Empty if the document has no such record. */
  public static Optional<FetchedVersion> of(JsonValue document) {
    if (!(document instanceof JsonObject all
        && all.get("registration") instanceof JsonObject record)) {
      return Optional.empty();
    }
    JsonObject contract =
        JsonValues.JSON.createObjectBuilder(all).remove("registration").remove("withdrawn").build();
    return Optional.of(
        new FetchedVersion(
            contract, all.getBoolean("withdrawn", false), record.getInt("follows", 0)));
  }

  /** The document without a record, whether or not it had one. */
  public static JsonValue withoutRecord(JsonValue document) {
    return of(document).<JsonValue>map(FetchedVersion::contract).orElse(document);
  }

  /** The contract with this much of the record. */
  public JsonObject toJson() {
    JsonObjectBuilder record = JsonValues.object();
    return JsonValues.JSON
        .createObjectBuilder(contract)
        .add("withdrawn", withdrawn)
        .add("registration", follows == 0 ? record : record.add("follows", follows))
        .build();
  }
}
