package com.example.azure;

import dev.tenon.testkit.ProfileSuite;

class AzureOpenAiProfileTest extends ProfileSuite {
  AzureOpenAiProfileTest() {
    super(AzureOpenAiProfile::new);
  }
}
