package dev.tenon.profile.mcp;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class ChatGptAppSuiteTest extends ProfileSuite {
  ChatGptAppSuiteTest() {
    super(ChatGptAppProfile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }

  /** The profile never guesses a hint. */
  @Override
  protected String contractDefaults() {
    return """
        {"annotations": {"readOnlyHint": true, "destructiveHint": false, "openWorldHint": false}}
        """;
  }
}
