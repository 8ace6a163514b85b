package dev.tenon.registration;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.ContractDocument;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** A registered version. It was admitted once, but today's rules may be stricter. */
public record StoredVersion(Entry entry, JsonObject contract, Tenon engine) {
  /** What a migration needs of a version, apart from its schema. */
  private static final List<String> BESIDE_SCHEMA =
      List.of("name", "version", "readableUntil", "migration", "downgrade", "rules");

  /** Admits it. A refusal names the version. */
  public AdmittedContract admit() {
    return admit(contract);
  }

  /** Why today's rules refuse it, if they do. A limit that is reached is thrown instead. */
  Optional<Problem> refusal() {
    try {
      AdmittedContract unused = admit();
      return Optional.empty();
    } catch (TenonException e) {
      Code code = e.problem().code();
      if (code != Code.INVALID_CONTRACT && code != Code.UNRESOLVED_REFERENCE) {
        throw e;
      }
      return Optional.of(e.problem());
    }
  }

  /**
   * The version as one that data leaves or passes through. If its schema is refused, nothing is
   * checked against that, but its steps, its rules and its last day still hold.
   */
  public AdmittedContract admitAsSource() {
    return admit(refusal().isEmpty() ? contract : withoutConstraints());
  }

  /** The root's members keep their names, which tell a migration what this version can hold. */
  private JsonObject withoutConstraints() {
    ContractDocument stored = engine.document(contract);
    JsonObjectBuilder members = JsonValues.object();
    JsonValue schema = stored.statedSchema().orElse(JsonValue.TRUE);
    if (Pointers.step(schema, "properties") instanceof JsonObject properties) {
      properties.forEach((name, member) -> members.add(name, !JsonValue.FALSE.equals(member)));
    }
    JsonObjectBuilder open =
        JsonValues.object().add("schema", JsonValues.object().add("properties", members));
    BESIDE_SCHEMA.forEach(name -> stored.stated(name).ifPresent(value -> open.add(name, value)));
    return open.build();
  }

  private AdmittedContract admit(JsonObject document) {
    try {
      return engine.admit(document);
    } catch (TenonException e) {
      Problem cause = e.problem();
      String detail = entry.reference() + " is registered, but can no longer be read: ";
      throw new TenonException(
          new Problem(cause.code(), detail + cause.detail(), cause.pointer(), null, null));
    }
  }
}
