package dev.tenon.server.http;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class FailureLogTest {
  @Test
  void aTraceSaysWhereAndQuotesNothing() {
    String trace =
        FailureLog.trace(new IllegalStateException("SECRET", new NumberFormatException("SECRET")));
    assertTrue(trace.contains("Caused by java.lang.NumberFormatException\n\tat dev.tenon"), trace);
    assertFalse(trace.contains("SECRET"), trace);
  }
}
