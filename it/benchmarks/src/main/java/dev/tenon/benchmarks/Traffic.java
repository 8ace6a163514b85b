package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.Engine;
import dev.tenon.engine.base.json.JsonWriter;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The mix of the load row. Each instance is a real tool call beside a note that holds the marker,
 * and each call knows its right answer.
 */
final class Traffic {
  private static final String PROFILE = "openai-strict";
  private static final int REGISTERED = 100;

  /** A POST under {@code /api/v1/}, with the status and the answer that are right. */
  record Call(String path, String body, int status, Predicate<String> isRight) {}

  /** A kind of call, and how many in a thousand are of it. Only a large one may be turned away. */
  record Kind(String name, int share, boolean large, Function<Random, Call> make) {}

  /** A tool's schema, and a call of it with the label that the data gives it. */
  private record Labelled(String schema, String arguments, boolean valid) {}

  private final Tenon engine = Engine.create();
  private final AtomicLong serial = new AtomicLong();
  private final List<Labelled> tools = new ArrayList<>();
  private final List<Call> decodings = new ArrayList<>();
  private final String marker;
  private final List<Kind> kinds;

  Traffic(List<Sample> samples, String marker, Random order) {
    this.marker = marker;
    for (Sample sample : samples) {
      String schema = new String(sample.schema(), UTF_8);
      // These keep their meaning as a part of another schema.
      if (sample.assertsFormats()
          && !schema.contains("\"$")
          && !sample.contract().containsKey("dialect")) {
        sample
            .documents()
            .forEach(
                each -> tools.add(new Labelled(schema, new String(each, UTF_8), sample.valid())));
      }
    }
    Collections.shuffle(tools, order);
    tools.stream().filter(Labelled::valid).limit(REGISTERED).forEach(this::addDecoding);
    Call oversized = refused(413, "limit_exceeded", inline("true", text(9 << 20)));
    Call longText = verdict("validate", inline("{\"maxLength\":9}", text(5 << 20)), false);
    String record = "{\"note\":" + text(0) + "},";
    Call manyValues =
        verdict(
            "validate",
            inline("{\"items\":{\"required\":[\"note\"]}}", "[" + record.repeat(50_000) + "1]"),
            true);
    this.kinds =
        List.of(
            new Kind("by name", 250, false, this::byName),
            new Kind("inline", 200, false, random -> inline(pick(random), 0, 0)),
            new Kind("the marker at fault", 100, false, this::markerAtFault),
            new Kind("a new contract", 100, false, this::newContract),
            new Kind("a new contract compiled", 40, false, this::newCompile),
            new Kind(
                "decode", 100, false, random -> decodings.get(random.nextInt(decodings.size()))),
            new Kind("migrate", 100, false, this::migrate),
            new Kind("malformed", 100, false, this::malformed),
            new Kind("oversized", 4, true, random -> oversized),
            new Kind("a long text", 3, true, random -> longText),
            new Kind("many values", 3, true, random -> manyValues));
  }

  /** Registers what the calls by name need. */
  void register(Server server) {
    for (int index = 0; index < REGISTERED; index++) {
      put(server, "tool" + index + "/versions/1", contract(tools.get(index), 0));
    }
    put(
        server,
        "notes/versions/1",
        "{\"properties\":{\"note\":{\"type\":\"string\"}},\"required\":[\"note\"],\"type\":\"object\",\"additionalProperties\":false}");
    put(
        server,
        "notes/versions/2",
        """
        {"schema": {"properties": {"text": {"type": "string"}}},
         "migration": [{"op": "move", "from": "/note", "path": "/text"}]}""");
  }

  private static void put(Server server, String path, String contract) {
    var answer = server.call("PUT", "/api/v1/contracts/" + path, contract.getBytes(UTF_8));
    if (answer.statusCode() != 201) {
      throw new IllegalStateException(path + " was not registered: " + answer.body());
    }
  }

  Kind nextKind(Random random) {
    int left = random.nextInt(kinds.stream().mapToInt(Kind::share).sum());
    for (Kind kind : kinds) {
      left -= kind.share;
      if (left < 0) {
        return kind;
      }
    }
    throw new AssertionError();
  }

  private Labelled pick(Random random) {
    return tools.get(random.nextInt(tools.size()));
  }

  private Call byName(Random random) {
    int index = random.nextInt(REGISTERED);
    Labelled tool = tools.get(index);
    return verdict(
        "contracts/tool" + index + "/versions/1/validate", instance(tool, 0), tool.valid);
  }

  /** Half of them differ from the contract in its number, which shows a mix-up in a cache. */
  private Call newContract(Random random) {
    long number = serial.incrementAndGet();
    return inline(pick(random), number, number + random.nextInt(2));
  }

  private Call newCompile(Random random) {
    long number = serial.incrementAndGet();
    String body =
        "{\"contract\":" + contract(pick(random), number) + ",\"profile\":\"" + PROFILE + "\"}";
    return new Call("compile", body, 200, answer -> answer.contains("Call " + number + "."));
  }

  private Call markerAtFault(Random random) {
    String instance =
        List.of("{\"note\":[@]}", "{@:@}", "{\"note\":{@:1}}", "@")
            .get(random.nextInt(4))
            .replace("@", text(0));
    return verdict("validate", inline(contract(pick(random), 0), instance), false);
  }

  private Call migrate(Random random) {
    String path = "contracts/notes/versions/2/migrate?from=1";
    if (random.nextBoolean()) {
      return verdict(path, "{\"note\":[" + text(0) + "]}", false);
    }
    String start = "{\"status\":\"migrated\",\"instance\":{\"text\":" + text(0) + "}";
    String body = "{\"note\":" + text(0) + "}";
    return new Call(path, body, 200, answer -> answer.startsWith(start));
  }

  private Call malformed(Random random) {
    String contract = contract(pick(random), 0);
    String note = "{\"note\":" + text(0);
    return switch (random.nextInt(4)) {
      case 0 -> refused(400, "invalid_json", inline(contract, note));
      case 1 -> refused(400, "invalid_json", inline(contract, marker));
      case 2 -> refused(400, "invalid_json", inline(contract, note + ",\"note\":1}"));
      default -> refused(422, "limit_exceeded", inline(contract, "[".repeat(999) + note));
    };
  }

  /** Only calls that the engine in this process can send there and back are used. */
  private void addDecoding(Labelled tool) {
    String contract = contract(tool, 0);
    AdmittedContract admitted = engine.admit(json(contract));
    JsonObject instance = json(instance(tool, 0));
    if (admitted.encode(instance, ValidateOptions.DEFAULTS.withProfile(PROFILE))
            instanceof Verdict.Accepted encoded
        && encoded.instance() != null) {
      String body =
          inline(
              contract, JsonWriter.text(encoded.instance()) + ",\"profile\":\"" + PROFILE + "\"");
      decodings.add(
          new Call(
              "validate",
              body,
              200,
              answer -> JsonValues.same(instance, json(answer).get("instance"))));
    }
  }

  private Call inline(Labelled tool, long wanted, long sent) {
    String body = inline(contract(tool, wanted), instance(tool, sent));
    return verdict("validate", body, tool.valid && wanted == sent);
  }

  private static String inline(String contract, String instance) {
    return "{\"contract\":" + contract + ",\"instance\":" + instance + "}";
  }

  private static String contract(Labelled tool, long number) {
    return """
        {"type": "object", "required": ["arguments", "note", "number"], "additionalProperties": false,
         "properties": {"arguments": %s, "note": {"type": "string"},
                        "number": {"const": %d, "description": "Call %d."}}}"""
        .formatted(tool.schema, number, number);
  }

  private String instance(Labelled tool, long number) {
    return "{\"arguments\":%s,\"note\":%s,\"number\":%d}"
        .formatted(tool.arguments, text(0), number);
  }

  /** A JSON string with the marker, and so many characters more. */
  private String text(int padding) {
    return "\"" + marker + "x".repeat(padding) + "\"";
  }

  private Call verdict(String path, String body, boolean valid) {
    String start =
        valid
            ? "{\"status\":\"accepted\"}"
            : "{\"status\":\"rejected\",\"code\":\"schema_validation\"";
    return new Call(
        path, body, 200, answer -> answer.startsWith(start) && !answer.contains(marker));
  }

  private Call refused(int status, String code, String body) {
    return new Call(
        "validate",
        body,
        status,
        answer -> answer.contains("\"code\":\"" + code + "\"") && !answer.contains(marker));
  }

  private JsonObject json(String text) {
    return engine.parse(text.getBytes(UTF_8)).asJsonObject();
  }
}
