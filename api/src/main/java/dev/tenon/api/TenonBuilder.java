package dev.tenon.api;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an engine. By default it has {@link Limits#DEFAULTS} and the plugins on the class path. */
public final class TenonBuilder {
  /** The age, in days, past which a profile's documentation date counts as stale. */
  public static final int DEFAULT_STALE_DAYS = 180;

  private Limits limits = Limits.DEFAULTS;
  private @Nullable List<TenonPlugin> plugins;
  private @Nullable Path folder;
  private int staleDays = DEFAULT_STALE_DAYS;
  private TrustedSchemas trusted = TrustedSchemas.NONE;

  TenonBuilder() {}

  public TenonBuilder limits(Limits limits) {
    this.limits = requireNonNull(limits, "limits");
    return this;
  }

  /**
   * Uses these plugins instead of those on the class path. The common tool forms are still read.
   */
  public TenonBuilder onlyPlugins(TenonPlugin... plugins) {
    this.plugins = List.of(plugins);
    return this;
  }

  /** Also loads the jars in this folder, each in its own class loader. */
  public TenonBuilder pluginsFolder(Path folder) {
    this.folder = requireNonNull(folder, "folder");
    return this;
  }

  public TenonBuilder staleAfterDays(int days) {
    if (days < 0) {
      throw new IllegalArgumentException("days must not be negative");
    }
    this.staleDays = days;
    return this;
  }

  /** Lets references lead to these schemas. */
  public TenonBuilder trusting(TrustedSchemas schemas) {
    this.trusted = requireNonNull(schemas, "schemas");
    return this;
  }

  /**
   * Loads the plugins and makes the engine.
   *
   * @throws PluginException if the folder cannot be read or a plugin cannot be served
   */
  public Tenon build() {
    return InstalledProvider.get().create(limits, plugins, folder, staleDays).trusting(trusted);
  }
}
