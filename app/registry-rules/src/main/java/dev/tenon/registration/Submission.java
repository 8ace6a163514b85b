package dev.tenon.registration;

import dev.tenon.api.ContractDocument;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A contract that is to be registered. A vendor's tool has no place for Tenon's own members, so one
 * without a number keeps those that it does not state.
 */
final class Submission {
  private static final List<String> LASTING =
      List.of("dialect", "formats", "resources", "rules", "hostFilled", "waivers");

  /** These speak of the step from one version to the next, and of no other. */
  private static final List<String> OF_ONE_VERSION = List.of("migration", "downgrade", "breaking");

  private final Tenon engine;

  final ContractDocument contract;

  /** What is stored for it. */
  final byte[] text;

  /** The members that it has from a registered version. */
  final List<String> carried;

  Submission(Tenon engine, ContractDocument contract, byte[] text, List<String> carried) {
    this.engine = engine;
    this.contract = contract;
    this.text = text;
    this.carried = carried;
  }

  /** This as another text of the stored version. */
  Submission repeating(JsonObject stored) {
    return carrying(stored, Stream.concat(LASTING.stream(), OF_ONE_VERSION.stream()).toList());
  }

  /** This as the version after the stored one. */
  Submission following(JsonObject stored) {
    return carrying(stored, LASTING);
  }

  /** A contract's text, to compare: the order of members reaches the model, but not of these. */
  String statedPartOf(JsonObject placed) {
    Map<String, JsonValue> members = new LinkedHashMap<>(placed);
    carried.forEach(members::remove);
    return JsonValues.object(members).toString();
  }

  private Submission carrying(JsonObject stored, List<String> members) {
    Map<String, JsonValue> more = new LinkedHashMap<>();
    for (String member : members) {
      JsonValue value = stored.getOrDefault(member, JsonValue.NULL);
      if (contract.stated(member).isEmpty() && !JsonValue.NULL.equals(value)) {
        more.put(member, value);
      }
    }
    if (more.isEmpty()) {
      return this;
    }
    JsonObject whole = contract.with(more);
    return new Submission(
        engine, engine.document(whole), JsonValues.bytes(whole), List.copyOf(more.keySet()));
  }
}
