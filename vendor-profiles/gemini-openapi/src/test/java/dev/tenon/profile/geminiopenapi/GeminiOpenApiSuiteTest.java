package dev.tenon.profile.geminiopenapi;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class GeminiOpenApiSuiteTest extends ProfileSuite {
  GeminiOpenApiSuiteTest() {
    super(GeminiOpenApiProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
