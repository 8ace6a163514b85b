package dev.tenon.engine.model.plugin;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Plugin;
import dev.tenon.spi.VendorProfile;
import java.util.function.Supplier;

/**
 * A plugin with where it came from, and the way to run its code so that a fault harms nothing else.
 *
 * @param title what problems call it, such as "the profile acme@1"
 */
public record InstalledPlugin<T extends Plugin>(T plugin, String title, String jar) {

  /** Runs plugin code, and turns a fault in it into {@link Code#PLUGIN_FAILED}. */
  public <R> R call(Supplier<R> pluginCode) {
    R result;
    try {
      result = pluginCode.get();
    } catch (CodecException e) {
      if (plugin instanceof VendorProfile) {
        throw e;
      }
      throw threw(e);
    } catch (TenonException e) {
      throw e;
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      throw threw(e);
    }
    if (result == null) {
      throw failed("returned null");
    }
    return result;
  }

  /** Neither the message nor the exception travels on: they may hold instance data. */
  private TenonException threw(Throwable fault) {
    return failed("threw " + fault.getClass().getName());
  }

  /**
   * The problem for a plugin that misbehaved.
   *
   * @param what what it did, as a predicate: {@code "wrote an invalid schema"}
   */
  public TenonException failed(String what) {
    return new TenonException(Code.PLUGIN_FAILED, title + " (from " + jar + ") " + what);
  }
}
