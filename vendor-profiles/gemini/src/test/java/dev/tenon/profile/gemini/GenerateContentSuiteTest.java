package dev.tenon.profile.gemini;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.testkit.ProtocolSuite;
import org.junit.jupiter.api.Test;

class GenerateContentSuiteTest extends ProtocolSuite {
  GenerateContentSuiteTest() {
    super(new GenerateContentProtocol());
  }

  @Test
  void sendsNoCommentsToThePythonSdk() {
    GenerateContentProtocol protocol = new GenerateContentProtocol();
    assertTrue(protocol.failsOnComments("google-genai-sdk/2.25.0 gl-python/3.11.2"));
    assertFalse(protocol.failsOnComments("google-genai-sdk/3.12.0 gl-node/v22.0.0"));
  }
}
