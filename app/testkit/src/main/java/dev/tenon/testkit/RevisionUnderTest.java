package dev.tenon.testkit;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.spi.Revision;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One revision under test, in two engines that share nothing.
 *
 * @param name {@code id@revision}
 * @param defaults members for every contract that lacks them
 */
record RevisionUnderTest(
    String name, Revision revision, JsonObject defaults, Tenon engine, Tenon secondEngine) {
  static RevisionUnderTest of(
      Supplier<? extends VendorProfile> profile, Revision revision, JsonObject defaults) {
    return new RevisionUnderTest(
        profile.get().id() + "@" + revision.id(),
        revision,
        defaults,
        Tenon.builder().onlyPlugins(profile.get()).build(),
        Tenon.builder().onlyPlugins(profile.get()).build());
  }

  JsonObject completed(JsonObject contract) {
    Map<String, JsonValue> members = new LinkedHashMap<>(contract);
    defaults.forEach(members::putIfAbsent);
    return JsonValues.object(members);
  }
}
