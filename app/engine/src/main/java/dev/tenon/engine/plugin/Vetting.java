package dev.tenon.engine.plugin;

import dev.tenon.api.Source;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.VendorProfile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a profile must show before it is served: names that callers can write, dates, sources. */
final class Vetting {
  private static final Pattern PROFILE_ID = Pattern.compile("[a-z0-9][a-z0-9.-]*");
  private static final Pattern REVISION_ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");

  private final Plugin plugin;

  private Vetting(Plugin plugin) {
    this.plugin = plugin;
  }

  /** The plugin's revisions, newest first. */
  static List<Selection> revisionsOf(Plugin plugin) {
    Vetting vetting = new Vetting(plugin);
    try {
      return vetting.revisions();
    } catch (PluginException e) {
      throw e;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      throw new PluginException(vetting.subject() + " cannot describe itself", e);
    }
  }

  private List<Selection> revisions() {
    VendorProfile profile = plugin.profile();
    String id = profile.id();
    require(
        id != null && PROFILE_ID.matcher(id).matches(),
        "has the id \"" + id + "\"; use lower-case letters, digits, dots and hyphens");
    String vendor = profile.vendor();
    require(isText(vendor), "names no vendor");
    List<Selection> newestFirst = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Revision revision : profile.revisions()) {
      require(seen.add(revision.id()), "has the revision " + revision.id() + " twice");
      check(revision);
      newestFirst.add(0, new Selection(profile, revision, id, vendor, plugin.jar()));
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
    return "the profile " + plugin.profile().getClass().getName() + " in " + plugin.jar();
  }
}
