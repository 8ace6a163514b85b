package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Seeded version 1 records, each beside what version 2 must make of it. One in a hundred is
 * invalid.
 *
 * @param contracts the folder of {@code NAME-1.json} and {@code NAME-2.json}
 */
record Backlog(String name, Path contracts, List<Entry> entries) {
  static final Path ROOT = Path.of(System.getProperty("tenon.root", ".")).toAbsolutePath();

  private static final List<String> WORDS =
      List.of(
          "oak", "linen", "garden", "lamp", "steel", "blue", "kettle", "large", "winter", "shelf",
          "cotton", "travel", "please", "leave", "with", "the", "at", "door", "mill", "café");

  /** The migrated text is null for a record that must be rejected. */
  record Entry(String old, @Nullable String migrated) {}

  static List<Backlog> all() {
    return List.of(
        seeded("settings", "examples/contracts", 20_000, Backlog::settings),
        seeded("order", "it/benchmarks/contracts", 2_000, Backlog::order));
  }

  private static Backlog seeded(
      String name, String folder, int count, BiFunction<Random, Boolean, Entry> maker) {
    Random random = new Random(7);
    List<Entry> entries = new ArrayList<>();
    while (entries.size() < count) {
      boolean valid = random.nextInt(100) > 0;
      Entry entry = maker.apply(random, valid);
      entries.add(valid ? entry : new Entry(entry.old(), null));
    }
    return new Backlog(name, ROOT.resolve(folder), entries);
  }

  Path contract(int version) {
    return contracts.resolve(name + "-" + version + ".json");
  }

  /** Writes the records over and over, to at least this size. Returns how many lines that took. */
  long write(Path file, long bytes) throws IOException {
    byte[] block =
        entries.stream().map(each -> each.old() + "\n").collect(joining()).getBytes(UTF_8);
    long lines = 0;
    try (OutputStream out = Files.newOutputStream(file)) {
      for (long written = 0; written < bytes; written += block.length) {
        out.write(block);
        lines += entries.size();
      }
    }
    return lines;
  }

  /** The entry on a line of such a file, counted from 1. */
  Entry onLine(long line) {
    return entries.get((int) ((line - 1) % entries.size()));
  }

  private static Entry settings(Random random, boolean valid) {
    int timeout = valid ? 50 * random.nextInt(12_000) : -1;
    boolean network = random.nextBoolean();
    return new Entry(
        json("{'schema_version':1,'timeout':%d,'network':'%s'}", timeout, network ? "on" : "off"),
        json("{'schema_version':2,'timeout_seconds':%s,'network':%b}", exact(timeout, 3), network));
  }

  private static Entry order(Random random, boolean valid) {
    String start =
        json(
            "'id':'%s','placed_at':'%s'",
            new UUID(random.nextLong(), random.nextLong()),
            Instant.ofEpochSecond(1_700_000_000L + random.nextInt(90_000_000)));
    String name = words(random, 2);
    String email = "user" + random.nextInt(1_000_000) + "@example.com";
    int status = random.nextInt(4);
    String coupon = random.nextInt(4) == 0 ? "\"SAVE" + random.nextInt(50) + '"' : "null";
    String middle =
        json(
            "'address':{'street':'%s %d','city':'%s','postcode':'%05d','country':'%s'}%s",
            words(random, 2),
            1 + random.nextInt(200),
            words(random, 1),
            random.nextInt(100_000),
            valid ? "DE" : "Germany",
            random.nextInt(3) == 0 ? json(",'note':'%s\\n'", words(random, 25)) : "");
    StringJoiner oldLines = new StringJoiner(",");
    StringJoiner newLines = new StringJoiner(",");
    // Most orders are short, and one in ten is long.
    for (int left = 1 + random.nextInt(random.nextInt(10) == 0 ? 60 : 6); left > 0; left--) {
      String line =
          json(
              "{'sku':'ART-%05d','title':'%s','quantity':%d,",
              random.nextInt(100_000), words(random, 4), 1 + random.nextInt(5));
      int cents = 50 + random.nextInt(30_000);
      String end = random.nextInt(5) == 0 ? ",\"gift\":true}" : "}";
      oldLines.add(line + "\"price_cents\":" + cents + end);
      newLines.add(line + "\"price\":" + exact(cents, 2) + end);
    }
    return new Entry(
        json(
            "{'schema_version':1,%s,'customer_name':'%s','customer_email':'%s',%s'status':'%s',"
                + "'coupon':%s,%s,'lines':[%s]}",
            start,
            name,
            email,
            random.nextInt(10) == 0 ? "\"fax\":\"030 5550100\"," : "",
            List.of("N", "P", "shipped", "cancelled").get(status),
            coupon,
            middle,
            oldLines),
        json(
            "{'schema_version':2,%s,'customer':{'name':'%s','email':'%s'},'status':'%s',%s%s,"
                + "'lines':[%s],'currency':'EUR'}",
            start,
            name,
            email,
            List.of("new", "paid", "shipped", "cancelled").get(status),
            coupon.equals("null") ? "" : "\"coupon\":" + coupon + ",",
            middle,
            newLines));
  }

  private static String words(Random random, int count) {
    return random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining(" "));
  }

  private static String exact(int units, int decimals) {
    return BigDecimal.valueOf(units, decimals).stripTrailingZeros().toPlainString();
  }

  /** Apostrophes in the pattern stand for quotation marks. */
  private static String json(String pattern, Object... parts) {
    return String.format(Locale.ROOT, pattern.replace('\'', '"'), parts);
  }
}
