package dev.tenon.profile.bedrock;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class BedrockStrictSuiteTest extends ProfileSuite {
  BedrockStrictSuiteTest() {
    super(BedrockStrictProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
