package dev.tenon.profile.gemini;

import dev.tenon.testkit.ProtocolSuite;

class GenerateContentSuiteTest extends ProtocolSuite {
  GenerateContentSuiteTest() {
    super(new GenerateContentProtocol());
  }
}
