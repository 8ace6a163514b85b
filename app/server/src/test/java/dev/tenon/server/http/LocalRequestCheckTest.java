package dev.tenon.server.http;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalRequestCheckTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          true,  127.0.0.1,         localhost:9080,          ,                       Accept
          true,  127.0.1.1,         LOCALHOST,               ,                       Accept
          true,  0:0:0:0:0:0:0:1,   [::1]:9080,              http://[::1]:9080,      Accept
          true,  [0:0:0:0:0:0:0:1], 127.0.0.1:9443,          https://127.0.0.1:9443, Accept
          false, 192.0.2.127,       localhost:9080,          ,                       Accept
          false, 2001:db8::1,       localhost:9080,          ,                       Accept
          false, 127.0.0.1,         ,                        ,                       Accept
          false, 127.0.0.1,         localhost.example.org,   ,                       Accept
          false, 127.0.0.1,         127.0.0.1.example.org,   ,                       Accept
          false, 127.0.0.1,         localhost:1@example.org, ,                       Accept
          false, 127.0.0.1,         localhost:9080,          http://localhost:3000,  Accept
          false, 127.0.0.1,         localhost:9080,          null,                   Accept
          false, 127.0.0.1,         localhost:9080,          ,                       Forwarded
          false, 127.0.0.1,         localhost:9080,          ,                       x-FORWARDED-host
          false, 127.0.0.1,         localhost:9080,          ,                       $WSSC
          """)
  void servesOnlyThisMachine(
      boolean served, String peer, String host, String origin, String header) {
    assertEquals(
        served, LocalRequestCheck.objection(peer, host, origin, List.of(header)).isEmpty());
  }
}
