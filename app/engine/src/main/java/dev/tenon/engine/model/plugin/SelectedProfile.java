package dev.tenon.engine.model.plugin;

import dev.tenon.api.TenonException;
import dev.tenon.spi.Revision;
import dev.tenon.spi.VendorProfile;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One revision of one profile. There is one instance for each, so equality is identity, which makes
 * it a cheap cache key.
 *
 * @param id the profile's id, as read at start-up; using it runs no plugin code
 * @param vendor the vendor's name, likewise
 */
public record SelectedProfile(
    InstalledPlugin<VendorProfile> installed, Revision revision, String id, String vendor) {

  public VendorProfile profile() {
    return installed.plugin();
  }

  /** See {@link InstalledPlugin#call}. */
  public <T> T call(Supplier<T> pluginCode) {
    return installed.call(pluginCode);
  }

  /** See {@link InstalledPlugin#failed}. */
  public TenonException failed(String what) {
    return installed.failed(what);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  /** The name that selects exactly this revision. */
  @Override
  public String toString() {
    return id + "@" + revision.id();
  }
}
