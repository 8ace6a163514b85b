package dev.tenon.benchmarks;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What happens to one request of {@link FaultsRow}. It is spelt out in the prompt, where the
 * upstream reads it, and is the id that the answer must carry.
 */
record FaultScript(long number, VendorApi api, boolean isStreamed, Kind kind) {
  static final Pattern ID = Pattern.compile("order-(\\d+)-([A-Z]+)-(true|false)-([A-Z_]+)");

  /** Ends the name of an upstream that may be silent for only one second. */
  static final String BRIEF = "BRIEF";

  private static final List<VendorApi> APIS = List.of(VendorApi.values());
  private static final List<Kind> BY_CHANCE =
      Stream.of(Kind.values())
          .flatMap(kind -> Collections.nCopies(kind.perThousand, kind).stream())
          .toList();

  enum Kind {
    GOOD(300, 200),
    SLOW(80, 200),
    SLIP(60, 200),
    BAD_CALL_ONCE(100, 200),
    BAD_CALL_ALWAYS(100, 422),
    BREAKS_OFF(80, 502),
    BREAKS_OFF_IN_SECOND_ATTEMPT(30, 502),
    CLOSES_UNANSWERED(30, 502),
    MALFORMED(80, 502),
    SILENT(10, 504),
    RATE_LIMITED(10, 429),
    CLIENT_LEAVES_BEFORE(60, 0),
    CLIENT_LEAVES_DURING(60, 0);

    private final int perThousand;

    /** The status of the right answer, unless a stream has begun. */
    final int status;

    Kind(int perThousand, int status) {
      this.perThousand = perThousand;
      this.status = status;
    }
  }

  static FaultScript numbered(long number) {
    SplittableRandom random = new SplittableRandom(number);
    Kind kind = BY_CHANCE.get(random.nextInt(BY_CHANCE.size()));
    VendorApi api = APIS.get(random.nextInt(APIS.size()));
    return new FaultScript(number, api, random.nextBoolean(), kind);
  }

  static FaultScript in(String request) {
    Matcher id = ID.matcher(request);
    if (!id.find()) {
      throw new IllegalArgumentException("the request has no id");
    }
    return new FaultScript(
        Long.parseLong(id.group(1)),
        VendorApi.valueOf(id.group(2)),
        Boolean.parseBoolean(id.group(3)),
        Kind.valueOf(id.group(4)));
  }

  String id() {
    return "order-" + number + "-" + api + "-" + isStreamed + "-" + kind;
  }

  /**
   * Each protocol has an upstream, and another with a short timeout, which no good request meets.
   */
  String path() {
    String upstream = api + (kind == Kind.SILENT ? BRIEF : "");
    return "/gateway/" + upstream.toLowerCase(Locale.ROOT) + api.path(isStreamed);
  }

  /** The arguments that the client is to get. */
  String arguments(String marker) {
    return "{\"id\":\"" + id() + "\",\"count\":3,\"note\":\"" + marker + "\"}";
  }
}
