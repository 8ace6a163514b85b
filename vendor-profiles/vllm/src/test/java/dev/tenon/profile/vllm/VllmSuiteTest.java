package dev.tenon.profile.vllm;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class VllmSuiteTest extends ProfileSuite {
  VllmSuiteTest() {
    super(VllmProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
