package dev.tenon.engine.model.plugin;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.PluginException;
import dev.tenon.api.ProfileInfo;
import dev.tenon.api.ProfileInfo.RuleInfo;
import dev.tenon.api.TenonBuilder;
import dev.tenon.api.TenonException;
import dev.tenon.api.TenonPlugin;
import dev.tenon.spi.Plugin;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.ToolForm;
import dev.tenon.spi.Trait;
import dev.tenon.spi.VendorProfile;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The plugins that an engine serves. Every way of making one throws {@link PluginException} for a
 * set that must not be served.
 */
public final class Plugins {
  private final Map<Class<?>, Map<String, InstalledPlugin<?>>> installed;

  /** Of every profile, by id and then newest first. */
  private final List<SelectedProfile> revisions;

  private final Map<String, SelectedProfile> byName = new HashMap<>();
  private final List<ToolForm> toolForms;
  private final int staleDays;
  private final Clock clock;

  private Plugins(
      Map<Class<?>, Map<String, InstalledPlugin<?>>> installed,
      List<SelectedProfile> revisions,
      List<ToolForm> toolForms,
      int staleDays,
      Clock clock) {
    this.installed = installed;
    this.revisions = revisions;
    this.toolForms = toolForms;
    this.staleDays = staleDays;
    this.clock = clock;
    for (SelectedProfile selection : revisions) {
      byName.putIfAbsent(selection.id(), selection);
      byName.put(selection.toString(), selection);
    }
  }

  /** Just these plugins, and the tool forms that every engine reads. */
  public static Plugins of(Plugin... plugins) {
    return load(List.of(plugins), null);
  }

  /** The plugins on the class path. */
  public static Plugins load() {
    return load(null, null);
  }

  /** The given plugins, or else those on the class path; and those in the folder's jars. */
  public static Plugins load(@Nullable List<? extends TenonPlugin> given, @Nullable Path folder) {
    List<PluginRole> roles = given == null ? PluginRole.ALL : List.of(PluginRole.TOOL_FORMS);
    List<FoundPlugin> found = new ArrayList<>(FoundPlugin.onClassPath(roles));
    if (given != null) {
      for (TenonPlugin each : given) {
        if (!(each instanceof Plugin plugin)) {
          throw new PluginException(
              each.getClass().getName() + " implements no interface of the SPI");
        }
        FoundPlugin.of(plugin).forEach(found::add);
      }
    }
    if (folder != null) {
      found.addAll(FoundPlugin.inFolder(folder));
    }
    return checked(found);
  }

  private static Plugins checked(List<FoundPlugin> plugins) {
    Map<Class<?>, Map<String, InstalledPlugin<?>>> installed = new HashMap<>();
    Map<String, List<SelectedProfile>> revisions = new TreeMap<>();
    List<ToolForm> toolForms = new ArrayList<>();
    for (FoundPlugin found : plugins) {
      PluginChecks checks = new PluginChecks(found);
      String id = checks.id();
      String noun = found.role().noun();
      InstalledPlugin<?> earlier =
          installed
              .computeIfAbsent(found.role().type(), type -> new TreeMap<>())
              .put(
                  id, new InstalledPlugin<>(found.plugin(), "the " + noun + " " + id, found.jar()));
      if (earlier != null) {
        throw new PluginException(
            "the %s id %s is claimed twice, by %s and by %s"
                .formatted(noun, id, earlier.jar(), found.jar()));
      }
      toolForms.addAll(checks.toolForms());
      if (found.plugin() instanceof VendorProfile profile) {
        revisions.put(id, checks.revisionsOf(profile));
      }
    }
    return new Plugins(
        installed,
        revisions.values().stream().flatMap(List::stream).toList(),
        List.copyOf(toolForms),
        TenonBuilder.DEFAULT_STALE_DAYS,
        Clock.systemUTC());
  }

  /** The plugins that implement one interface of the SPI, in the order of their ids. */
  public <T extends Plugin> Map<String, InstalledPlugin<T>> all(Class<T> type) {
    Map<String, InstalledPlugin<T>> all = new LinkedHashMap<>();
    installed
        .getOrDefault(type, Map.of())
        .forEach(
            (id, each) ->
                all.put(
                    id, new InstalledPlugin<>(type.cast(each.plugin()), each.title(), each.jar())));
    return all;
  }

  /**
   * The same plugins, with profiles listed as stale once their documentation is more than so many
   * days old.
   */
  public Plugins staleAfter(int days, Clock clock) {
    return new Plugins(installed, revisions, toolForms, days, clock);
  }

  public List<ToolForm> toolForms() {
    return toolForms;
  }

  /** The newest revision for a bare id, or the one that {@code id@revision} names. */
  public SelectedProfile select(String name) {
    SelectedProfile selection = byName.get(name);
    if (selection == null) {
      throw unknown(name);
    }
    return selection;
  }

  private TenonException unknown(String name) {
    String id = name.split("@", 2)[0];
    boolean known = byName.containsKey(id);
    List<String> choices =
        known
            ? revisions.stream().filter(each -> each.id().equals(id)).map(String::valueOf).toList()
            : revisions.stream().map(SelectedProfile::id).distinct().toList();
    return new TenonException(
        Code.UNKNOWN_PROFILE,
        (known ? "the profile " + id + " has no such revision" : "there is no such profile")
            + (choices.isEmpty() ? "; none is installed" : "; use " + String.join(", ", choices)));
  }

  /** Every revision, by id and then newest first. */
  public List<ProfileInfo> list() {
    LocalDate oldestFresh = LocalDate.now(clock).minusDays(staleDays);
    return revisions.stream().map(selection -> describe(selection, oldestFresh)).toList();
  }

  private ProfileInfo describe(SelectedProfile selection, LocalDate oldestFresh) {
    Revision revision = selection.revision();
    return new ProfileInfo(
        selection.id(),
        selection.vendor(),
        revision.id(),
        selection.equals(byName.get(selection.id())),
        revision.docsRetrieved(),
        revision.docsRetrieved().isBefore(oldestFresh),
        revision.sources(),
        revision.rules().stream().map(Plugins::describe).toList());
  }

  private static RuleInfo describe(Rule<?> rule) {
    return new RuleInfo(
        rule.trait().id(), rule.statement(), plain(rule.value()), rule.evidence(), rule.sources());
  }

  /** A rule's value as plain data. A plugin's own class is left out: writing it would run it. */
  private static @Nullable Object plain(@Nullable Object value) {
    if (value instanceof Enum<?> constant) {
      return JsonValues.word(constant);
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Plugins::plain).toList();
    }
    boolean isData =
        value instanceof Boolean
            || value instanceof Number
            || value instanceof String
            || (value instanceof Record && value.getClass().getDeclaringClass() == Trait.class);
    return isData ? value : null;
  }
}
