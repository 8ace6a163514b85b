package dev.tenon.profile.openai;

import dev.tenon.testkit.ProtocolSuite;

class ChatProtocolTest extends ProtocolSuite {
  ChatProtocolTest() {
    super(new ChatProtocol());
  }
}
