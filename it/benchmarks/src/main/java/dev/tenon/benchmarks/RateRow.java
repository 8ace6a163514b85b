package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.benchmarks.Wrk.Call;
import dev.tenon.engine.Engine;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Tenon's rates over HTTP as shares of {@link Floor}'s. The paths share one warm-up. */
final class RateRow implements Row {
  private static final String PROFILE = "openai-strict";
  private static final int ROUNDS = 9;

  /** On two cores, the JIT still takes a quarter of a server's time after 45 s of load. */
  private static final int WARM_UP_ROUNDS = 25;

  private final Tenon engine = Engine.create();

  /** A call, and what its answer must be. */
  private record Checked(Call call, Predicate<JsonObject> isRight) {}

  private record Share(Path path, double ratio, double own, double floor) {}

  private enum Path {
    BY_NAME("Validate by name", 0.8),
    COMPILE("Compile, repeated", 0.8),
    INLINE("Validate with the contract inline, seen before", 0.6);

    private final String title;
    private final double target;

    Path(String title, double target) {
      this.title = title;
      this.target = target;
    }
  }

  @Override
  public String name() {
    return "rest";
  }

  @Override
  public boolean run(Timings timings) throws IOException {
    System.out.printf("%nREST with no JVM flags, against an endpoint that only reads the body%n");
    List<Sample> tools = Sample.Source.VALID_TOOL_CALLS.read(timings.data());
    boolean holds = true;
    for (Share share :
        Forks.<Share>measure(number -> fork(tools), each -> each.ratio / each.path.target)) {
      System.out.printf(
          Locale.ROOT,
          "  %s%n    %.0f%% of its rate: %,.0f against %,.0f a second, on %d tools in rotation%n    target %.0f%%: %s%n",
          share.path.title,
          100 * share.ratio,
          share.own,
          share.floor,
          tools.size(),
          100 * share.path.target,
          Row.verdict(share.ratio >= share.path.target));
      holds &= share.ratio >= share.path.target;
    }
    return holds;
  }

  private List<Share> fork(List<Sample> tools) throws IOException {
    try (Server tenon = Server.start();
        Server floor = FloorJar.start()) {
      Map<Path, Wrk> rotations = new EnumMap<>(Path.class);
      for (Path path : Path.values()) {
        rotations.put(path, checked(tenon, path, tools));
      }
      for (int round = 0; round < WARM_UP_ROUNDS; round++) {
        for (Server server : List.of(floor, tenon)) {
          rotations.values().forEach(wrk -> wrk.rate(server.uri("/"), 1));
        }
      }
      return rotations.entrySet().stream()
          .map(each -> compare(each.getKey(), each.getValue(), tenon, floor))
          .toList();
    }
  }

  /** The median share over rounds in which each server has a second, and goes first in turn. */
  private static Share compare(Path path, Wrk wrk, Server tenon, Server floor) {
    double[] own = new double[ROUNDS];
    double[] base = new double[ROUNDS];
    double[] shares = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      for (Server server : round % 2 == 0 ? List.of(floor, tenon) : List.of(tenon, floor)) {
        (server.equals(tenon) ? own : base)[round] = wrk.rate(server.uri("/"), 1);
      }
      shares[round] = own[round] / base[round];
    }
    return new Share(path, Duel.median(shares), Duel.median(own), Duel.median(base));
  }

  /** The calls of a path, each of which Tenon has just answered rightly. */
  private Wrk checked(Server tenon, Path path, List<Sample> tools) throws IOException {
    List<Checked> calls =
        tools.stream().flatMap(tool -> calls(tenon, path, tool).stream()).toList();
    // The second answer is the one that may come from a cache.
    for (int time = 0; time < 2; time++) {
      for (Checked each : calls) {
        if (!each.isRight.test(answer(tenon, "POST", each.call))) {
          throw new IllegalStateException("a wrong answer to " + each.call);
        }
      }
    }
    return new Wrk(calls.stream().map(Checked::call).toList(), Map.of(), tenon.folder());
  }

  private List<Checked> calls(Server tenon, Path path, Sample tool) {
    return switch (path) {
      case BY_NAME -> {
        // Different tools of the sample may have the same name.
        String name = tool.id().replaceAll("\\W", "_");
        String version = "/api/v1/contracts/" + name + "/versions/1";
        JsonObject named =
            Trees.JSON.createObjectBuilder(tool.contract()).add("name", name).build();
        JsonObject unused = answer(tenon, "PUT", new Call(version, JsonWriter.text(named)));
        yield validations(tool, version + "/validate", "", "");
      }
      case INLINE ->
          validations(
              tool, "/api/v1/validate", "{\"contract\":" + text(tool) + ",\"instance\":", "}");
      case COMPILE -> {
        String body = "{\"contract\":" + text(tool) + ",\"profile\":\"" + PROFILE + "\"}";
        JsonObject schema = engine.admit(tool.contract()).compile(PROFILE).schema().asJsonObject();
        yield List.of(
            new Checked(
                new Call("/api/v1/compile", body),
                answer -> JsonValues.same(schema, answer.get("schema"))));
      }
    };
  }

  private static List<Checked> validations(Sample tool, String path, String before, String after) {
    return tool.documents().stream()
        .map(instance -> new Call(path, before + new String(instance, UTF_8) + after))
        .map(call -> new Checked(call, answer -> answer.getString("status").equals("accepted")))
        .toList();
  }

  private JsonObject answer(Server tenon, String method, Call call) {
    HttpResponse<String> answer = tenon.call(method, call.path(), call.body().getBytes(UTF_8));
    if (answer.statusCode() >= 300) {
      throw new IllegalStateException(call.path() + " answered " + answer.body());
    }
    return engine.parse(answer.body().getBytes(UTF_8)).asJsonObject();
  }

  private static String text(Sample tool) {
    return JsonWriter.text(tool.contract());
  }
}
