package dev.tenon.profile.mcp;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class McpSuiteTest extends ProfileSuite {
  McpSuiteTest() {
    super(McpProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
