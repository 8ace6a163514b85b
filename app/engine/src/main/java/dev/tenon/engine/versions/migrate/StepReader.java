package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.MigrationFunction;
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

/** Reads one step, and refuses it if it is malformed. */
final class StepReader {
  /** The members that each op takes beside {@code op}. It needs them all. */
  private static final Map<String, List<String>> MEMBERS =
      new TreeMap<>(
          Map.of(
              "move", List.of("from", "path"),
              "add", List.of("path", "value"),
              "remove", List.of("path"),
              "scale", List.of("path", "factor"),
              "mapValues", List.of("path", "values"),
              "nullToAbsent", List.of("path"),
              "wrap", List.of("path"),
              "unwrap", List.of("path"),
              "each", List.of("path", "steps"),
              "plugin", List.of("id")));

  private final JsonObject step;
  private final String origin;
  private final Plugins plugins;

  private StepReader(JsonObject step, String origin, Plugins plugins) {
    this.plugins = plugins;
    this.step = step;
    this.origin = origin;
  }

  static Migration readAll(JsonArray steps, String pointer, Plugins plugins) {
    List<Step> read = new ArrayList<>();
    for (JsonValue step : steps) {
      String origin = pointer + '/' + read.size();
      if (!(step instanceof JsonObject object)) {
        throw new TenonException(Code.INVALID_CONTRACT, "a step must be an object", origin);
      }
      read.add(new StepReader(object, origin, plugins).read());
    }
    return new Migration(read);
  }

  private Step read() {
    String op = text("op");
    List<String> members = MEMBERS.get(op);
    if (members == null) {
      throw fault("op", unknown("op", op, MEMBERS.keySet()));
    }
    for (String name : step.keySet()) {
      if (!name.equals("op") && !members.contains(name)) {
        throw fault(name, unknown("member of " + op, name, members));
      }
    }
    return switch (op) {
      case "move" -> move();
      case "add" -> new AddStep(origin, memberPath(), member("value"));
      case "remove" -> new RemoveStep(origin, memberPath());
      case "scale" -> new ScaleStep(origin, route("path"), factor());
      case "mapValues" -> mapValues();
      case "nullToAbsent" -> new NullToAbsentStep(origin, memberPath());
      case "wrap", "unwrap" -> new WrapStep(origin, route("path"), op.equals("wrap"));
      case "each" ->
          new EachStep(origin, route("path"), readAll(list("steps"), origin + "/steps", plugins));
      default -> call();
    };
  }

  private Step call() {
    InstalledPlugin<MigrationFunction> function =
        plugins.all(MigrationFunction.class).get(text("id"));
    if (function == null) {
      throw fault("id", "no migration function " + JsonValues.quote(text("id")) + " is installed");
    }
    return new PluginStep(origin, function);
  }

  private Step move() {
    StepPath from = route("from");
    StepPath to = route("path");
    if (from.equals(to)) {
      throw fault("path", "path must differ from from: a value cannot move into its own place");
    }
    return MoveStep.of(origin, from, to);
  }

  private BigDecimal factor() {
    if (member("factor") instanceof JsonNumber factor && factor.bigDecimalValue().signum() != 0) {
      return factor.bigDecimalValue();
    }
    throw fault("factor", "factor must be a number other than zero");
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
