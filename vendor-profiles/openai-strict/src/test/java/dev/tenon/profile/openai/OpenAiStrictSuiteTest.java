package dev.tenon.profile.openai;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class OpenAiStrictSuiteTest extends ProfileSuite {
  OpenAiStrictSuiteTest() {
    super(OpenAiStrictProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
