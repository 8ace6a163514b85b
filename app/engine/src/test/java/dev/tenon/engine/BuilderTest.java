package dev.tenon.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.EngineSettings;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.PluginException;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.TrustedSchemas;
import dev.tenon.api.ValidateOptions;
import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuilderTest {
  @TempDir Path folder;

  private EngineSettings settings(String name, String value) {
    Map<String, String> set = Map.of("tenon.data", "data", name, value);
    return new EngineSettings(key -> Optional.ofNullable(set.get(key)), folder);
  }

  @Test
  void aReferenceReachesOnlyTrustedSchemas() {
    byte[] contract = JsonValues.utf8("{\"$ref\": \"urn:nothing\"}");
    Tenon trusting = Tenon.builder().trusting(uri -> Optional.of(JsonValue.FALSE)).build();

    assertEquals(
        "rejected",
        trusting.admit(contract).validate(JsonValue.TRUE, ValidateOptions.DEFAULTS).getStatus());
    TenonException refusal =
        assertThrows(
            TenonException.class, () -> trusting.trusting(TrustedSchemas.NONE).admit(contract));
    assertEquals(Code.UNRESOLVED_REFERENCE, refusal.problem().code());
  }

  @Test
  void aCallerMayReuseTheBytesThatItAdmitted() {
    Tenon tenon = Engine.create();
    byte[] text = JsonValues.utf8("{\"type\": \"string\"}");
    byte[] copy = text.clone();
    AdmittedContract first = tenon.admit(text);
    Arrays.fill(text, (byte) ' ');

    assertSame(first, tenon.admit(copy));
  }

  @Test
  void aBadSettingIsNamedAsInTheEnvironment() {
    assertEquals(7, settings("tenon.limit.depth", " 7 ").limits(0, 0).depth());
    assertEquals(
        "TENON_LIMIT_DEPTH must be a whole number from 1 to 1000, not \"1001\"",
        assertThrows(TenonException.class, () -> settings("tenon.limit.depth", "1001").limits(0, 0))
            .getMessage());
  }

  @Test
  void onlyTheDefaultPluginsFolderMayBeMissing() {
    assertEquals(Limits.DEFAULTS, settings("tenon.plugins", "").builder().build().limits());
    assertThrows(PluginException.class, settings("tenon.plugins", "missing").builder()::build);
  }
}
