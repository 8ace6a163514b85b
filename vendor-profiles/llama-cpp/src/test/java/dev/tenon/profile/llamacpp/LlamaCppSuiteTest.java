package dev.tenon.profile.llamacpp;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class LlamaCppSuiteTest extends ProfileSuite {
  LlamaCppSuiteTest() {
    super(LlamaCppProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
