package dev.tenon.engine.model.plugin;

import static dev.tenon.engine.model.plugin.SampleProfile.GUIDE;
import static dev.tenon.engine.model.plugin.SampleProfile.READ;
import static dev.tenon.engine.model.plugin.SampleProfile.revision;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Code;
import dev.tenon.api.Evidence;
import dev.tenon.api.PluginException;
import dev.tenon.api.ProfileInfo.RuleInfo;
import dev.tenon.api.Source;
import dev.tenon.api.TenonException;
import dev.tenon.spi.RegexFeature;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
  private final Plugins profiles = Plugins.of(new SampleProfile());
  @TempDir Path folder;

  @Test
  void aBareIdMeansTheNewestRevision() {
    assertSame(profiles.select("sample@2"), profiles.select("sample"));
    assertEquals("1", profiles.select("sample@1").revision().id());
    assertEquals(
        List.of("2 true", "1 false"),
        profiles.list().stream().map(info -> info.revision() + " " + info.latest()).toList());
  }

  @Test
  void anUnknownNameListsTheChoices() {
    assertEquals(
        "there is no such profile; use sample",
        assertThrows(TenonException.class, () -> profiles.select("simple")).getMessage());
    assertEquals(
        "the profile sample has no such revision; use sample@2, sample@1",
        assertThrows(TenonException.class, () -> profiles.select("sample@3")).getMessage());
  }

  @Test
  void aRevisionTurnsStaleTheDayAfterItsAge() {
    assertFalse(profiles.staleAfter(180, daysLater(180)).list().get(0).stale());
    assertTrue(profiles.staleAfter(180, daysLater(181)).list().get(0).stale());
  }

  @Test
  void aRulesValueIsListedOnlyAsPlainData() {
    List<Rule<?>> rules =
        List.of(
            Trait.BARRED_REGEX.is(List.of(RegexFeature.LOOKAROUND), "A.", Evidence.SDK, GUIDE),
            Trait.TOOL_NAMES.is(Trait.Names.ANY, "B.", Evidence.SDK, GUIDE),
            new Trait<Object>("own", "").is(new SampleProfile(), "C.", Evidence.SDK, GUIDE));
    assertEquals(
        Arrays.asList(List.of("lookaround"), Trait.Names.ANY, null),
        with("a", new Revision("1", READ, rules)).list().get(0).rules().stream()
            .map(RuleInfo::value)
            .toList());
  }

  @Test
  void aPluginsFaultNamesThePluginAndNotItsMessage() {
    TenonException failure =
        assertThrows(
            TenonException.class,
            () -> profiles.select("sample").call(() -> Integer.parseInt("SECRET")));
    assertEquals(Code.PLUGIN_FAILED, failure.problem().code());
    assertTrue(failure.getMessage().matches("the profile sample@2 .* threw .*FormatException"));
    assertNull(failure.getCause());
  }

  @Test
  void aPluginsRefusalPassesThrough() {
    TenonException failure =
        assertThrows(
            TenonException.class, () -> profiles.select("sample").call(() -> profiles.select("")));
    assertEquals(Code.UNKNOWN_PROFILE, failure.problem().code());
  }

  @Test
  void anIncompleteProfileStopsTheStart() {
    refused("lower-case", () -> with("Sample", revision("1", GUIDE)));
    refused("has no revision", () -> with("a"));
    refused("revision 1 twice", () -> with("a", revision("1", GUIDE), revision("1", GUIDE)));
    refused("\"1@2\"", () -> with("a", revision("1@2", GUIDE)));
    refused("no sources", () -> with("a", new Revision("1", READ, List.of())));
    refused("no source for the rule a-rule", () -> with("a", revision("1")));
    refused("title or date", () -> with("a", revision("1", new Source("u", "t", null))));
    refused("cannot describe itself", () -> Plugins.of(new SampleProfile("a", "A", null)));
  }

  @Test
  void aJarSeesTheSpiAndNotTheEngine() throws Exception {
    jar("one.jar", SampleProfile.class.getName());
    SelectedProfile selection = Plugins.load(null, folder).select("sample");
    assertEquals("one.jar", selection.installed().jar());
    ClassLoader loader = selection.profile().getClass().getClassLoader();
    assertSame(JsonValue.class, loader.loadClass(JsonValue.class.getName()));
    for (String hidden : List.of(Plugins.class.getName(), "com.fasterxml.jackson.core.JsonToken")) {
      assertThrows(ClassNotFoundException.class, () -> loader.loadClass(hidden));
    }
  }

  @Test
  void aDuplicateIdNamesBothJars() throws IOException {
    jar("one.jar", SampleProfile.class.getName());
    jar("two.jar", SampleProfile.class.getName());
    refused("sample is claimed twice, by one.jar and by two.jar", () -> Plugins.load(null, folder));
  }

  @Test
  void anUnusableJarIsNamed() throws IOException {
    Files.writeString(folder.resolve("bad.jar"), "not a jar");
    refused("bad.jar cannot be read as a jar", () -> Plugins.load(null, folder));
    jar("bad.jar", "");
    refused("bad.jar names no plugin", () -> Plugins.load(null, folder));
    jar("bad.jar", "org.example.Missing");
    refused("in bad.jar cannot be loaded", () -> Plugins.load(null, folder));
  }

  private static Plugins with(String id, Revision... revisions) {
    return Plugins.of(new SampleProfile(id, "Sample", List.of(revisions)));
  }

  private static Clock daysLater(int days) {
    return Clock.fixed(
        READ.plusDays(days).atStartOfDay().toInstant(ZoneOffset.UTC), ZoneOffset.UTC);
  }

  private static void refused(String words, Executable start) {
    String message = assertThrows(PluginException.class, start).getMessage();
    assertTrue(message.contains(words), message);
  }

  private void jar(String name, String provider) throws IOException {
    String classFile = SampleProfile.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name)));
        InputStream code = SampleProfile.class.getResourceAsStream("/" + classFile)) {
      jar.putNextEntry(new JarEntry(classFile));
      code.transferTo(jar);
      jar.putNextEntry(new JarEntry("META-INF/services/" + VendorProfile.class.getName()));
      jar.write(provider.getBytes(UTF_8));
    }
  }
}
