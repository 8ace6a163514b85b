package dev.tenon.it.server;

import static dev.tenon.it.server.Server.json;
import static dev.tenon.it.server.Server.post;
import static dev.tenon.it.server.Server.problem;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The example's jar, as its own build made it, in the plugins folder beside an unruly one. */
@ExtendWith(ArquillianExtension.class)
class DroppedInJarIT {
  private static final String RATE =
      """
      "profile": "azure-openai",
      "contract": {"name": "rate", "schema": {"type": "object", "required": ["stars"],
        "properties": {"stars": {"type": "integer", "maximum": 5}, "note": {"type": "string"}}}}
      """;

  @Deployment(testable = false)
  static WebArchive withPlugins() throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "plugins", "dropped")).toAbsolutePath();
    Path example = Path.of(System.getProperty("it.example.jar"));
    Files.copy(example, folder.resolve(example.getFileName()), REPLACE_EXISTING);
    ShrinkWrap.create(JavaArchive.class)
        .addClasses(UnrulyProfile.class, FaultyProfile.class)
        .addAsServiceProvider(VendorProfile.class, UnrulyProfile.class)
        .as(ZipExporter.class)
        .exportTo(folder.resolve("unruly.jar").toFile(), true);
    return HostIT.war("dropped", "tenon.plugins=" + folder);
  }

  @Test
  void theExampleCompilesAndDecodes() throws Exception {
    JsonObject compiled = answer(post("compile", "{" + RATE + "}"));
    assertEquals(json("\"azure-openai\""), compiled.getValue("/profile/id"));
    assertEquals(compiled.get("schema"), compiled.getValue("/envelopes/tool/function/parameters"));
    assertEquals(json("[\"stars\",\"note\"]"), compiled.getValue("/schema/required"));
    assertTrue(
        compiled.getJsonArray("changes").getValuesAs(JsonObject.class).stream()
            .anyMatch(change -> change.getString("effect").equals("relaxed")));

    assertEquals(json("{\"stars\":5}"), rate(5).get("instance"));
    assertEquals("maximum", rate(6).getString("keyword"));
  }

  @Test
  void aPluginThatThrowsFailsOnlyThatRequest() throws Exception {
    assertEquals(
        "the profile unruly@1 (from unruly.jar) threw java.lang.IllegalStateException",
        problem(500, "plugin_failed", unruly("throw")));
    nothingElseIsHarmed();
  }

  @Test
  void aPluginThatWritesAnInvalidSchemaFailsOnlyThatRequest() throws Exception {
    String detail = problem(500, "plugin_failed", unruly("nonsense"));
    assertTrue(
        detail.startsWith(
            "the profile unruly@1 (from unruly.jar) wrote an invalid schema: at \"/type\""),
        detail);
    nothingElseIsHarmed();
  }

  @Test
  void aPluginSeesTheSpiAndNothingBehindIt() throws Exception {
    assertTrue(sees("dev.tenon.spi.Trait"));
    assertTrue(sees("jakarta.json.JsonObject"));
    assertFalse(sees("dev.tenon.engine.Engine"));
    assertFalse(sees("dev.tenon.server.host.EngineHost"));
    assertFalse(sees("com.fasterxml.jackson.core.JsonFactory"));
    assertFalse(sees("com.example.azure.AzureOpenAiProfile"));
  }

  private static void nothingElseIsHarmed() throws Exception {
    assertEquals(200, unruly("behave").statusCode());
    assertEquals("accepted", rate(4).getString("status"));
  }

  private static boolean sees(String type) throws Exception {
    return answer(unruly(type)).getValue("/envelopes/tool").asJsonObject().getBoolean("visible");
  }

  private static JsonObject rate(int stars) throws Exception {
    return answer(
        post(
            "validate",
            "{%s, \"instance\": {\"stars\": %d, \"note\": null}}".formatted(RATE, stars)));
  }

  private static HttpResponse<String> unruly(String name) throws Exception {
    return post(
        "compile",
        "{\"profile\": \"unruly\", \"contract\": {\"name\": \"%s\", \"schema\": {}}}"
            .formatted(name));
  }

  private static JsonObject answer(HttpResponse<String> response) {
    assertEquals(200, response.statusCode(), response.body());
    return json(response.body()).asJsonObject();
  }
}
