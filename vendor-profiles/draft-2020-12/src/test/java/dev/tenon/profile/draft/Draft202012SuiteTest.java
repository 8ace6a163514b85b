package dev.tenon.profile.draft;

import dev.tenon.testkit.ProfileSuite;
import java.nio.file.Path;

class Draft202012SuiteTest extends ProfileSuite {
  Draft202012SuiteTest() {
    super(Draft202012Profile::new);
  }

  @Override
  protected Path cases() {
    return Path.of("../cases");
  }
}
