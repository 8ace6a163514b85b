package dev.tenon.profile.anthropic;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class AnthropicStrictSuiteTest extends ProfileSuite {
  AnthropicStrictSuiteTest() {
    super(AnthropicStrictProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
