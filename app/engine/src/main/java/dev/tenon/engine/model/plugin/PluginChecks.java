package dev.tenon.engine.model.plugin;

import dev.tenon.api.PluginException;
import dev.tenon.api.Source;
import dev.tenon.spi.Plugin;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.ToolForm;
import dev.tenon.spi.ToolForms;
import dev.tenon.spi.VendorProfile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a plugin must show before it is served: a name that callers can write; a profile, dates and
 * sources.
 */
final class PluginChecks {
  private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9.-]*");
  private static final Pattern REVISION_ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");

  private final FoundPlugin found;

  PluginChecks(FoundPlugin found) {
    this.found = found;
  }

  String id() {
    String id = ask(found.plugin()::id);
    require(
        id != null && ID.matcher(id).matches(),
        "has the id \"" + id + "\"; use lower-case letters, digits, dots and hyphens");
    return id;
  }

  /** The revisions of the plugin, which is this profile, newest first. */
  List<SelectedProfile> revisionsOf(VendorProfile profile) {
    return ask(() -> revisions(profile, id()));
  }

  /** The forms that the plugin brings. */
  List<ToolForm> toolForms() {
    Plugin plugin = found.plugin();
    return ask(
        () ->
            List.copyOf(
                plugin instanceof ToolForms forms
                    ? forms.toolForms()
                    : plugin instanceof VendorProfile profile ? profile.toolForms() : List.of()));
  }

  private <T> T ask(Supplier<T> question) {
    try {
      return question.get();
    } catch (PluginException e) {
      throw e;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      throw new PluginException(subject() + " cannot describe itself", e);
    }
  }

  private List<SelectedProfile> revisions(VendorProfile profile, String id) {
    String vendor = profile.vendor();
    require(isText(vendor), "names no vendor");
    List<SelectedProfile> newestFirst = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Revision revision : profile.revisions()) {
      require(seen.add(revision.id()), "has the revision " + revision.id() + " twice");
      check(revision);
      newestFirst.add(
          0,
          new SelectedProfile(
              new InstalledPlugin<>(
                  profile, "the profile " + id + "@" + revision.id(), found.jar()),
              revision,
              id,
              vendor));
    }
    require(!newestFirst.isEmpty(), "has no revision");
    return List.copyOf(newestFirst);
  }

  private void check(Revision revision) {
    require(
        REVISION_ID.matcher(revision.id()).matches(),
        "has the revision \"" + revision.id() + "\"; use letters, digits, dots and hyphens");
    String place = " in revision " + revision.id();
    require(!revision.rules().isEmpty(), "has no rules, and so no sources," + place);
    for (Rule<?> rule : revision.rules()) {
      String subject = "for the rule " + rule.trait().id() + place;
      require(!rule.sources().isEmpty(), "has no source " + subject);
      for (Source source : rule.sources()) {
        require(
            isText(source.url()) && isText(source.title()) && source.date() != null,
            "has a source that lacks its address, title or date " + subject);
      }
    }
  }

  private static boolean isText(@Nullable String text) {
    return text != null && !text.isBlank();
  }

  private void require(boolean holds, String fault) {
    if (!holds) {
      throw new PluginException(subject() + " " + fault);
    }
  }

  private String subject() {
    return "the "
        + found.role().noun()
        + " "
        + found.plugin().getClass().getName()
        + " in "
        + found.jar();
  }
}
