package dev.tenon.profile.openai;

import dev.tenon.testkit.ProtocolSuite;

class ResponsesSuiteTest extends ProtocolSuite {
  ResponsesSuiteTest() {
    super(new ResponsesProtocol());
  }
}
