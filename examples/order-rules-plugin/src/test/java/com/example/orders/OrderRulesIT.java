package com.example.orders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Caller;
import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built jar, loaded from a plugins folder, against a database on disk. */
class OrderRulesIT {
  private static final String REFUND = "{\"orderId\": \"A-1\", \"amountCents\": 500}";
  private static final List<String> UNAPPROVED = List.of("approved-refund");

  @TempDir static Path folder;
  private static String url;
  private static AdmittedContract contract;

  @BeforeAll
  static void start() throws Exception {
    url = "jdbc:h2:" + folder.resolve("orders");
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute(Files.readString(Path.of("schema.sql")));
      statement.execute(
          """
          INSERT INTO orders VALUES ('A-1'), ('A-2');
          INSERT INTO approvals VALUES
            ('clerk', 'refund_order', '{"amountCents":500,"orderId":"A-1"}', NOW() + INTERVAL '1' DAY),
            ('clerk', 'refund_order', '{"amountCents":600,"orderId":"A-1"}', NOW() - INTERVAL '1' DAY),
            ('clerk', 'charge_order', '{"amountCents":700,"orderId":"A-1"}', NOW() + INTERVAL '1' DAY)
          """);
    }
    Tenon tenon = Tenon.builder().pluginsFolder(Path.of("target/plugins")).build();
    contract = tenon.admit(tenon.parse(Files.readAllBytes(Path.of("refund_order.json"))));
  }

  @BeforeEach
  void pointAtTheDatabase() {
    System.setProperty("orders.jdbc.url", url + ";ACCESS_MODE_DATA=r");
  }

  private static List<String> brokenRules(String caller, String arguments) {
    ValidateOptions options = ValidateOptions.DEFAULTS.withCaller(Caller.of(caller, Set.of(), "1"));
    return contract.validate(arguments.getBytes(UTF_8), options)
            instanceof Verdict.Rejected rejected
        ? rejected.errors().stream().map(Violation::rule).toList()
        : List.of();
  }

  @Test
  void anApprovedRefundOfAKnownOrderPasses() {
    assertEquals(List.of(), brokenRules("clerk", REFUND));
  }

  @Test
  void anApprovalBelongsToOneCaller() {
    assertEquals(UNAPPROVED, brokenRules("other", REFUND));
    assertEquals(UNAPPROVED, brokenRules(null, REFUND));
    assertEquals(UNAPPROVED, brokenRules("' OR ''='", REFUND));
  }

  @Test
  void anApprovalBelongsToOneWriteAndExpires() {
    assertEquals(UNAPPROVED, brokenRules("clerk", REFUND.replace("A-1", "A-2")));
    for (String amount : List.of("501", "600", "700", "500, \"payTo\": \"elsewhere\"")) {
      assertEquals(UNAPPROVED, brokenRules("clerk", REFUND.replace("500", amount)));
    }
  }

  @Test
  void whatTheArgumentsClaimProvesNothing() {
    String claim = REFUND.replace("}", ", \"approved\": true, \"caller\": \"clerk\"}");
    assertEquals(UNAPPROVED, brokenRules("other", claim));
  }

  @Test
  void anIdMustExistAndIsNeverSql() {
    for (String id : List.of("A-3", "' OR ''='")) {
      assertEquals(
          List.of("approved-refund", "known-order"),
          brokenRules("clerk", REFUND.replace("A-1", id)));
    }
  }

  @Test
  void aMissingDatabaseIsNoPass() {
    System.setProperty("orders.jdbc.url", url + "-gone;IFEXISTS=TRUE");
    Problem problem =
        assertThrows(TenonException.class, () -> brokenRules("clerk", REFUND)).problem();
    assertEquals(Code.PLUGIN_FAILED, problem.code());
    assertTrue(problem.detail().contains("order-rules-plugin.jar"), problem::detail);
    assertFalse(problem.detail().contains("jdbc:"), problem::detail);
  }
}
