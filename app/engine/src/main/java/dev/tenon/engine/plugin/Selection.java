package dev.tenon.engine.plugin;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.spi.CodecException;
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
 * @param jar where the profile came from
 */
public record Selection(
    VendorProfile profile, Revision revision, String id, String vendor, String jar) {

  /** Runs plugin code, and turns a fault in it into {@link Code#PLUGIN_FAILED}. */
  public <T> T call(Supplier<T> pluginCode) {
    T result;
    try {
      result = pluginCode.get();
    } catch (CodecException | TenonException e) {
      throw e;
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      // Neither the message nor the exception travels on: they may hold instance data.
      throw failed("threw " + e.getClass().getName());
    }
    if (result == null) {
      throw failed("returned null");
    }
    return result;
  }

  /**
   * The problem for a plugin that misbehaved.
   *
   * @param what what it did, as a predicate: {@code "wrote an invalid schema"}
   */
  public TenonException failed(String what) {
    return new TenonException(
        Code.PLUGIN_FAILED, "the profile " + this + " (from " + jar + ") " + what);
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
