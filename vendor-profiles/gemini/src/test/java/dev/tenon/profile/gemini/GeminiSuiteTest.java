package dev.tenon.profile.gemini;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class GeminiSuiteTest extends ProfileSuite {
  GeminiSuiteTest() {
    super(GeminiProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
