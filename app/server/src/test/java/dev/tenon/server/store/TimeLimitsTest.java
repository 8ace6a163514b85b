package dev.tenon.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

/** Each of these waits would last for ever without its limit. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TimeLimitsTest {
  private static final TimeLimits SHORT =
      new TimeLimits(Duration.ofSeconds(2), Duration.ofSeconds(2), Duration.ofSeconds(1));

  private static void unavailable(String words, Executable call) {
    String message = assertThrows(Unavailable.class, call).getMessage();
    assertTrue(message.contains(words), message);
  }

  @Test
  void aDatabaseThatTakesConnectionsAndSaysNothingIsDown() throws Exception {
    try (ServerSocket silent =
            new ServerSocket(0, 50, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        Database database =
            Database.postgres(
                "jdbc:postgresql://127.0.0.1:" + silent.getLocalPort() + "/a", SHORT)) {
      unavailable("does not answer", () -> database.read(Tables::stamp));
    }
  }

  @Test
  @ScratchPostgres.Required
  void aLockThatIsNotGivenUpFailsOnlyWhatNeedsIt() {
    String url = ScratchPostgres.schemaWith("");
    try (Database database = Database.postgres(url, SHORT);
        Handle other = Jdbi.open(url)) {
      NumberedWrites.write(database, 0);
      other.begin();
      new Tables(other).beginWrite();
      unavailable("is busy", () -> NumberedWrites.write(database, 1));
      assertEquals(1, NumberedWrites.count(database));
      other.execute("LOCK TABLE tenon_history");
      unavailable("is busy", () -> NumberedWrites.count(database));
      other.rollback();
      NumberedWrites.write(database, 1);
      assertEquals(2, NumberedWrites.count(database));
    }
  }

  @Test
  @ScratchPostgres.Required
  void aWriterDoesNotWaitForItsTurnForEver() {
    try (Database database = Database.postgres(ScratchPostgres.schemaWith(""), SHORT)) {
      Runnable second = () -> unavailable("other writers", () -> NumberedWrites.write(database, 0));
      database.write(
          true, tables -> CompletableFuture.runAsync(second).thenApply(done -> 0).join());
    }
  }

  @Test
  @ScratchPostgres.Required
  void aStatementThatNothingElseEndsIsBrokenOff() throws Exception {
    String url = ScratchPostgres.schemaWith("CREATE TABLE locked (n INTEGER)");
    try (Handle other = Jdbi.open(url);
        Handle handle = Jdbi.open(url)) {
      other.begin().execute("LOCK TABLE locked");
      handle.setSqlLogger(new StatementDeadline(Duration.ofMillis(100)));
      assertThrows(JdbiException.class, () -> handle.execute("INSERT INTO locked VALUES (1)"));
      assertTrue(handle.getConnection().isClosed());
      other.rollback();
    }
  }
}
