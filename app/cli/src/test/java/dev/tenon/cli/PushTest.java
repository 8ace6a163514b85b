package dev.tenon.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PushTest {
  private TestTerminal terminal;
  private StubRegistry registry;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new TestTerminal(folder).withSamples();
    registry = new StubRegistry();
    terminal.environment.put("TENON_REGISTRY", registry.address());
    terminal.environment.put("TENON_TOKEN", "secret");
  }

  @AfterEach
  void close() {
    registry.close();
  }

  @Test
  void sendsOldestFirstWithTheTokenAndTheResources() throws IOException {
    terminal.write("token", "from-file\r\n");
    terminal.expect(
        0,
        "push --dry-run --token-file token contracts/settings-2.json contracts/send_parcel.yaml");
    StubRegistry.Request first = registry.requests.get(0);
    assertEquals("PUT /api/v1/contracts/send_parcel/versions/1?dryRun=true", first.line());
    assertEquals("Bearer from-file", first.authorization());
    assertTrue(first.body().contains("\"resources\":{\"address.yaml\":{"));
  }

  @Test
  void aRefusalHoldsBackLaterVersions() {
    registry.status = 422;
    registry.body = "{\"code\":\"invalid_contract\",\"detail\":\"no\",\"pointer\":\"/version\"}";
    terminal.expect(
        1,
        "push contracts",
        "settings-1.json:3:3: settings@1 is refused: no",
        "settings-2.json: not sent");
    assertEquals(2, registry.requests.size());
  }

  @Test
  void placesAConflictAtItsCause() throws IOException {
    terminal.write("a.yaml", "name: a\nversion: 2\nschema:\n  maxLength: 9\n  minLength: 1\n");
    registry.status = 409;
    registry.body = "{\"code\":\"version_conflict\"}";
    terminal.expect(1, "push a.yaml", "a.yaml:2:1: a@2 is refused");
    registry.body =
        """
        {"code": "breaking_change", "diff": {"changes": [
          {"pointer": "/schema/maxLength", "effect": "loosened"},
          {"pointer": "/schema/minLength", "effect": "tightened"}]}}
        """;
    terminal.expect(1, "push a.yaml", "a.yaml:5:3: a@2 is refused");
  }

  @Test
  void followsNoRedirect() throws IOException {
    try (StubRegistry other = new StubRegistry()) {
      registry.status = 307;
      registry.location = other.address();
      terminal.expect(2, "push contracts", "redirects are not followed");
      assertEquals(List.of(), other.requests);
    }
  }

  @Test
  void aBadTokenIsNotRepeated() {
    terminal.environment.put("TENON_TOKEN", "Bearer secret");
    assertFalse(terminal.expect(2, "push contracts", "one word").all().contains("secret"));
    assertEquals(List.of(), registry.requests);
  }
}
