package dev.tenon.server.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.registration.Claim;
import dev.tenon.registration.Entry;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Writes whose content follows from their numbers, so that any process can check them. */
final class NumberedWrites {
  static final String STORED = "stored";

  private NumberedWrites() {}

  /** Opens the folder, and then makes a write for each number on its input and answers it. */
  public static void main(String[] arguments) throws IOException {
    BufferedReader input =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    try (Database database = Database.embedded(Path.of(arguments[0]))) {
      for (String line = input.readLine(); line != null; line = input.readLine()) {
        try {
          write(database, Integer.parseInt(line));
          System.out.println(STORED);
        } catch (Unavailable e) {
          System.out.println(
              e.getMessage() + "; it holds " + database.read(Tables::entries).size());
        }
      }
    }
  }

  /** Adds a row to each table, in one transaction. */
  static void write(Database database, int number) {
    database.write(
        true,
        tables -> {
          tables.add(Entry.first(name(number), 1, 0, null, "author"), text(number));
          tables.add(new Claim("urn:" + name(number), name(number), 1), new byte[] {1});
          return number;
        });
  }

  /** Checks that the database holds the writes from 0 on, each one whole, and counts them. */
  static int count(Database database) {
    return database.read(
        tables -> {
          List<Entry> entries = tables.entries();
          for (int number = 0; number < entries.size(); number++) {
            assertEquals(name(number), entries.get(number).name());
            assertArrayEquals(text(number), tables.text(entries.get(number)));
          }
          assertEquals(
              entries.stream().map(Entry::name).toList(),
              tables.claims().stream().map(Claim::name).toList());
          return entries.size();
        });
  }

  /** Most are as small as contracts are, and some fill many pages. */
  static byte[] text(int number) {
    Random random = new Random(number);
    byte[] text = new byte[1 + random.nextInt(number % 16 == 15 ? 400_000 : 1500)];
    random.nextBytes(text);
    return text;
  }

  private static String name(int number) {
    return "contract" + (1_000_000 + number);
  }
}
