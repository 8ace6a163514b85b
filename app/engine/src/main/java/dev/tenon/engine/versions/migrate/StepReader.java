package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.text.Spelling;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one step, and refuses it if it is malformed. */
final class StepReader {
  /** The members that each op takes beside {@code op} and {@code when}. */
  private static final Map<String, List<String>> MEMBERS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("move", List.of("from", "path")),
              Map.entry("add", List.of("path", "value")),
              Map.entry("remove", List.of("path")),
              Map.entry("compute", List.of("path", "expression")),
              Map.entry("scale", List.of("path", "factor", "divisor", "decimals")),
              Map.entry("mapValues", List.of("path", "values")),
              Map.entry("nullToAbsent", List.of("path")),
              Map.entry("wrap", List.of("path")),
              Map.entry("unwrap", List.of("path")),
              Map.entry("each", List.of("path", "steps")),
              Map.entry("walk", List.of("path", "steps")),
              Map.entry("plugin", List.of("id", "path", "arguments"))));

  /** Each walk around a step doubles the work of following it. */
  private static final int MAX_WALKS = 3;

  private static final int MAX_DECIMALS = 100;

  private final JsonObject step;
  private final String origin;
  private final StepPlugins plugins;

  /** How many walks lie around the step. */
  private final int walks;

  private StepReader(JsonObject step, String origin, StepPlugins plugins, int walks) {
    this.plugins = plugins;
    this.step = step;
    this.origin = origin;
    this.walks = walks;
  }

  static Migration readAll(JsonArray steps, String pointer, StepPlugins plugins, int walks) {
    List<Step> read = new ArrayList<>();
    for (JsonValue step : steps) {
      String origin = pointer + '/' + read.size();
      if (!(step instanceof JsonObject object)) {
        throw new TenonException(Code.INVALID_CONTRACT, "a step must be an object", origin);
      }
      StepReader reader = new StepReader(object, origin, plugins, walks);
      Step plain = reader.read();
      read.add(
          object.containsKey("when")
              ? new ConditionalStep(plain, reader.expression("when"))
              : plain);
    }
    return new Migration(read);
  }

  private Step read() {
    String op = text("op");
    if (!MEMBERS.containsKey(op)) {
      throw fault("op", unknown("op", op, MEMBERS.keySet()));
    }
    List<String> members = Stream.concat(MEMBERS.get(op).stream(), Stream.of("when")).toList();
    for (String name : step.keySet()) {
      if (!name.equals("op") && !members.contains(name)) {
        throw fault(name, unknown("member of " + op, name, members));
      }
    }
    return switch (op) {
      case "move" -> move();
      case "add" -> new AddStep(origin, memberPath(), member("value"));
      case "remove" -> new RemoveStep(origin, memberPath());
      case "compute" -> new ComputeStep(origin, route("path"), expression("expression"));
      case "scale" -> scale();
      case "mapValues" -> mapValues();
      case "nullToAbsent" -> new NullToAbsentStep(origin, memberPath());
      case "wrap", "unwrap" -> new WrapStep(origin, route("path"), op.equals("wrap"));
      case "each" -> new EachStep(origin, route("path"), steps(walks));
      case "walk" -> new WalkStep(origin, memberPath(), steps(walks + 1));
      default -> call();
    };
  }

  private Migration steps(int walksAround) {
    if (walksAround > MAX_WALKS) {
      throw fault("op", "at most " + MAX_WALKS + " walks may lie inside one another");
    }
    return readAll(list("steps"), origin + "/steps", plugins, walksAround);
  }

  private StepExpression expression(String name) {
    return plugins.expression(text(name), origin, name);
  }

  private Step call() {
    if (!(step.getOrDefault("arguments", JsonValue.EMPTY_JSON_OBJECT)
        instanceof JsonObject arguments)) {
      throw fault("arguments", "arguments must be an object");
    }
    StepPath path = step.containsKey("path") ? route("path") : StepPath.ROOT;
    return new PluginStep(origin, path, plugins.function(text("id"), arguments, origin));
  }

  private Step move() {
    StepPath from = route("from");
    StepPath to = route("path");
    if (from.equals(to)) {
      throw fault("path", "path must differ from from: a value cannot move into its own place");
    }
    return MoveStep.of(origin, from, to);
  }

  private Step scale() {
    StepPath path = route("path");
    if (Stream.of("factor", "divisor", "decimals").noneMatch(step::containsKey)) {
      throw new TenonException(
          Code.INVALID_CONTRACT, "the step needs \"factor\", \"divisor\" or \"decimals\"", origin);
    }
    return new ScaleStep(
        origin,
        path,
        ratio("factor"),
        ratio("divisor"),
        step.containsKey("decimals") ? decimals() : null);
  }

  private BigDecimal ratio(String name) {
    if (step.getOrDefault(name, Trees.number(1)) instanceof JsonNumber number
        && number.bigDecimalValue().signum() != 0) {
      return number.bigDecimalValue();
    }
    throw fault(name, name + " must be a number other than zero");
  }

  private int decimals() {
    return IntStream.rangeClosed(0, MAX_DECIMALS)
        .filter(places -> JsonValues.same(Trees.number(places), member("decimals")))
        .findFirst()
        .orElseThrow(
            () -> fault("decimals", "decimals must be a whole number from 0 to " + MAX_DECIMALS));
  }

  private Step mapValues() {
    StepPath path = route("path");
    ValueTable table = new ValueTable();
    int count = 0;
    for (JsonValue entry : list("values")) {
      String pointer = origin + "/values/" + count++;
      if (!(entry instanceof JsonArray pair) || pair.size() != 2) {
        throw new TenonException(
            Code.INVALID_CONTRACT, "each of values must be a pair: [old, new]", pointer);
      }
      if (!table.add(pair.get(0), pair.get(1))) {
        throw new TenonException(
            Code.INVALID_CONTRACT, "an earlier pair has the same old value", pointer + "/0");
      }
    }
    return new MapValuesStep(origin, path, table);
  }

  private StepPath memberPath() {
    StepPath path = route("path");
    if (path.isRoot()) {
      throw fault("path", "path must name a member, not the whole value");
    }
    return path;
  }

  private StepPath route(String name) {
    String rule = " must be a JSON Pointer such as \"/limits/max\", with ~0 for ~ and ~1 for /";
    return new StepPath(Pointers.parse(text(name)).orElseThrow(() -> fault(name, name + rule)));
  }

  private String text(String name) {
    if (member(name) instanceof JsonString text) {
      return text.getString();
    }
    throw fault(name, name + " must be a string");
  }

  private JsonArray list(String name) {
    if (member(name) instanceof JsonArray list) {
      return list;
    }
    throw fault(name, name + " must be an array");
  }

  private JsonValue member(String name) {
    JsonValue value = step.get(name);
    if (value == null) {
      throw new TenonException(Code.INVALID_CONTRACT, "the step needs \"" + name + '"', origin);
    }
    return value;
  }

  private static String unknown(String what, String word, Collection<String> known) {
    String advice =
        Spelling.nearest(word, known)
            .map(name -> "did you mean \"" + name + "\"?")
            .orElseGet(() -> "use " + String.join(", ", known));
    return JsonValues.quote(word) + " is no " + what + "; " + advice;
  }

  private TenonException fault(String member, String detail) {
    return new TenonException(Code.INVALID_CONTRACT, detail, Pointers.child(origin, member));
  }
}
