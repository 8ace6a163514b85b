package dev.tenon.it.server;

import static dev.tenon.it.server.Server.json;
import static dev.tenon.it.server.Server.post;
import static dev.tenon.it.server.Server.problem;
import static dev.tenon.it.server.Server.send;
import static dev.tenon.it.server.Server.to;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jboss.arquillian.container.spi.client.container.DeploymentException;
import org.jboss.arquillian.container.test.api.Deployer;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The WAR with settings and plugins, good and bad. */
@ExtendWith(ArquillianExtension.class)
class HostIT {
  private static final String VALIDATE = "{\"contract\":{\"type\":\"null\"},\"instance\":null}";

  @ArquillianResource Deployer deployer;

  @Deployment(name = "configured", testable = false, managed = false)
  static WebArchive configured() throws IOException {
    return war("configured", "tenon.limit.bytes=1000", "tenon.plugins=" + plugins("one"));
  }

  @Deployment(name = "duplicate", testable = false, managed = false)
  static WebArchive duplicate() throws IOException {
    return war("duplicate", "tenon.plugins=" + plugins("two")).addAsLibrary(plugin("built-in.jar"));
  }

  @Deployment(name = "mistyped", testable = false, managed = false)
  static WebArchive mistyped() {
    return war("mistyped", "tenon.limit.bytes=8MB");
  }

  @Deployment(name = "profileless", testable = false, managed = false)
  static WebArchive profileless() {
    return war("profileless", "tenon.upstream.local.url=http://127.0.0.1:1");
  }

  /** Only the WAR sees this setting: the server stays on loopback. */
  @Deployment(name = "keyless", testable = false, managed = false)
  static WebArchive keyless() {
    return war("keyless", "tenon.host=*");
  }

  @Deployment(name = "issuerless", testable = false, managed = false)
  static WebArchive issuerless() {
    return war("issuerless", "mp.jwt.verify.publickey.location=key.pem");
  }

  @Test
  @Tag("slow")
  void halfASetUpOfTokensStopsTheStart() throws Exception {
    doesNotStart("keyless", "Tenon cannot start: a TENON_HOST other than localhost needs tokens");
    doesNotStart("issuerless", "Tenon cannot start: a key for tokens needs MP_JWT_VERIFY_ISSUER");
  }

  @Test
  void settingsAndPluginsTakeEffect() throws Exception {
    deployer.deploy("configured");
    try {
      anOldProfileIsFlagged();
      aFaultyPluginFailsOnlyItsOwnRequest();
      theBodyIsBoundedWithOrWithoutALength();
    } finally {
      deployer.undeploy("configured");
    }
  }

  private static void anOldProfileIsFlagged() throws Exception {
    assertTrue(
        json(send(to("/api/v1/profiles")).body())
            .asJsonArray()
            .getValuesAs(JsonObject.class)
            .stream()
            .anyMatch(each -> each.getString("id").equals("faulty") && each.getBoolean("stale")));
    assertTrue(Server.logs().contains("The profile faulty@1 is stale"));
  }

  private static void aFaultyPluginFailsOnlyItsOwnRequest() throws Exception {
    assertEquals(
        "the profile faulty@1 (from one.jar) threw java.lang.IllegalStateException",
        problem(
            500,
            "plugin_failed",
            post("compile", "{\"contract\":{\"type\":\"object\"},\"profile\":\"faulty\"}")));
    assertFalse(Server.logs().contains(Server.SECRET));
    assertEquals(200, post("validate", VALIDATE).statusCode());
  }

  private static void theBodyIsBoundedWithOrWithoutALength() throws Exception {
    String full = VALIDATE + " ".repeat(1000 - VALIDATE.length());
    assertEquals(200, post("validate", full).statusCode());
    assertEquals(200, chunked(full).statusCode());
    problem(413, "limit_exceeded", post("validate", full + " "));
    problem(413, "limit_exceeded", chunked(full + " "));
  }

  @Test
  void aDuplicateIdStopsTheStart() throws Exception {
    doesNotStart("duplicate", "faulty is claimed twice, by built-in.jar and by two.jar");
  }

  @Test
  @Tag("slow")
  void aBadSettingStopsTheStart() throws Exception {
    doesNotStart("mistyped", "Tenon cannot start: TENON_LIMIT_BYTES must be a whole number");
    doesNotStart(
        "profileless", "Tenon cannot start: the upstream local needs TENON_UPSTREAM_LOCAL_PROFILE");
  }

  private void doesNotStart(String name, String message) throws Exception {
    try {
      assertThrows(DeploymentException.class, () -> deployer.deploy(name));
      assertTrue(Server.logs().contains(message), "the log lacks: " + message);
      assertEquals(404, send(to("/api/v1/profiles")).statusCode());
    } finally {
      deployer.undeploy(name);
    }
  }

  private static HttpResponse<String> chunked(String body) throws Exception {
    return post(
        "validate",
        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body.getBytes(UTF_8))));
  }

  static WebArchive war(String name, String... settings) {
    // The ordinal puts these above the developer's own environment.
    String file = "config_ordinal=900\n" + String.join("\n", settings).replace('\\', '/');
    return Server.war(name)
        .addAsResource(new StringAsset(file), "META-INF/microprofile-config.properties");
  }

  /** A plugins folder with one jar, both of this name. */
  private static Path plugins(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "plugins", name)).toAbsolutePath();
    String jar = name + ".jar";
    plugin(jar).as(ZipExporter.class).exportTo(folder.resolve(jar).toFile(), true);
    return folder;
  }

  private static JavaArchive plugin(String name) {
    return ShrinkWrap.create(JavaArchive.class, name)
        .addClass(FaultyProfile.class)
        .addAsServiceProvider(VendorProfile.class, FaultyProfile.class);
  }
}
