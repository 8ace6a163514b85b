package dev.tenon.testkit;

import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.engine.Engine;
import dev.tenon.engine.plugin.Plugins;
import dev.tenon.spi.Revision;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import java.util.function.Supplier;

/**
 * One revision under test, in two engines that share nothing.
 *
 * @param name {@code id@revision}
 * @param defaults members for every contract that lacks them
 */
record Bench(String name, Revision revision, JsonObject defaults, Tenon engine, Tenon twin) {
  static Bench of(
      Supplier<? extends VendorProfile> profile, Revision revision, JsonObject defaults) {
    return new Bench(
        profile.get().id() + "@" + revision.id(),
        revision,
        defaults,
        new Engine(Limits.DEFAULTS, Plugins.of(profile.get())),
        new Engine(Limits.DEFAULTS, Plugins.of(profile.get())));
  }

  JsonObject completed(JsonObject contract) {
    JsonObject completed = contract;
    for (var member : defaults.entrySet()) {
      if (!contract.containsKey(member.getKey())) {
        completed = Json.with(completed, member.getKey(), member.getValue());
      }
    }
    return completed;
  }
}
