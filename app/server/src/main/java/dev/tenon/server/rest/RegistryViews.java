package dev.tenon.server.rest;

import dev.tenon.api.JsonValues;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.server.registry.Catalog;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;

/** Builds the JSON that the registry's routes show of contracts and versions. */
final class RegistryViews {
  private RegistryViews() {}

  static JsonObjectBuilder summary(History history) {
    JsonObjectBuilder summary = JsonValues.object().add("name", history.name());
    history.latest().ifPresent(latest -> summary.add("latest", latest.version()));
    return summary;
  }

  /** Shows a version in a list, without its contract. */
  static JsonObject summary(History history, Entry version) {
    JsonObjectBuilder summary = JsonValues.object().add("version", version.version());
    return state(summary, version).addAll(registration(history, version)).build();
  }

  /** Shows the contract, with a record that is ignored if it is sent back. */
  static JsonObject version(Catalog catalog, Entry version) {
    History history = catalog.history(version.name());
    JsonArrayBuilder entries = JsonValues.JSON.createArrayBuilder();
    for (Entry entry : history.entries(version.version())) {
      JsonObjectBuilder event =
          JsonValues.object()
              .add("action", entry.action().word())
              .add("at", entry.at().toString())
              .add("by", entry.by());
      entries.add(state(event.add("revision", entry.revision()), entry));
    }
    return JsonValues.JSON
        .createObjectBuilder(catalog.document(version))
        .add("withdrawn", version.withdrawn())
        .add("registration", registration(history, version).add("history", entries))
        .build();
  }

  private static JsonObjectBuilder registration(History history, Entry version) {
    Entry first = history.entries(version.version()).get(0);
    JsonObjectBuilder registration =
        JsonValues.object()
            .add("registeredAt", first.at().toString())
            .add("registeredBy", first.by())
            .add("revision", version.revision());
    return version.follows() == 0 ? registration : registration.add("follows", version.follows());
  }

  private static JsonObjectBuilder state(JsonObjectBuilder view, Entry entry) {
    view.add("withdrawn", entry.withdrawn());
    return entry.readableUntil() == null
        ? view
        : view.add("readableUntil", entry.readableUntil().toString());
  }
}
