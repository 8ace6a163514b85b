package dev.tenon.rules.cel;

import static dev.tenon.rules.cel.Values.FAILED;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelSourceLocation;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.tenon.api.JsonValues;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns one checked expression into steps, and refuses what they cannot run. */
final class Planner {
  private static final Pattern DECIMAL = Pattern.compile("\\d*\\.?\\d+([eE][+-]?\\d+)?");

  private final CelAbstractSyntaxTree ast;
  private final String text;
  private final Patterns patterns = new Patterns();

  /** The variables in scope, innermost last. Each one's index is its slot. */
  private final List<String> scope = new ArrayList<>();

  private final Set<String> names = new LinkedHashSet<>();
  private final Set<JsonValue> constants = new LinkedHashSet<>();
  private final Set<String> sought = new LinkedHashSet<>();

  private int slots;
  private boolean pure = true;

  Planner(CelAbstractSyntaxTree ast, String text, String... variables) {
    scope.addAll(List.of(variables));
    slots = variables.length;
    this.ast = ast;
    this.text = text;
  }

  Step plan(boolean isCondition) {
    CelExpr root = ast.getExpr();
    if (isCondition && Language.calculates(root.callOrDefault().function())) {
      throw refusal(root, "the result must be a bool");
    }
    return plan(root);
  }

  int slots() {
    return slots;
  }

  /** Whether the planned expression reads nothing but {@code self}. */
  boolean isPure() {
    return pure;
  }

  /** The fields that it selects, and its strings, any of which may be used as a key. */
  Set<String> names() {
    return Set.copyOf(names);
  }

  List<JsonValue> constants() {
    return List.copyOf(constants);
  }

  /** What it looks for in strings, as regular expressions. */
  List<String> sought() {
    return List.copyOf(sought);
  }

  int weight() {
    return 1_000 + 100 * text.length() + patterns.weight();
  }

  private Step plan(CelExpr expr) {
    Step step =
        switch (expr.getKind()) {
          case CONSTANT -> constant(expr);
          case IDENT -> variable(expr);
          case SELECT -> select(expr.select());
          case CALL -> call(expr);
          case LIST -> Flow.strict(plan(expr.list().elements().stream()), Containers::list);
          case MAP -> map(expr);
          case COMPREHENSION -> comprehension(expr.comprehension());
          default -> throw refusal(expr, "messages are not available");
        };
    return run -> {
      run.spend(2);
      return step.run(run);
    };
  }

  private List<Step> plan(Stream<CelExpr> parts) {
    return parts.map(this::plan).toList();
  }

  private Step constant(CelExpr expr) {
    CelConstant constant = expr.constant();
    Object value =
        switch (constant.getKind()) {
          case NULL_VALUE -> JsonValue.NULL;
          case BOOLEAN_VALUE -> constant.booleanValue();
          case INT64_VALUE -> constant.int64Value();
          case DOUBLE_VALUE -> Fraction.of(asWritten(expr));
          case STRING_VALUE -> constant.stringValue();
          default -> throw refusal(expr, "bytes and unsigned integers are not available");
        };
    if (value instanceof String string) {
      names.add(string);
      constants.add(JsonValues.JSON.createValue(string));
    } else if (Values.kind(value) == Values.Kind.NUMBER) {
      constants.add(JsonValues.JSON.createValue(Fraction.from(value).top()));
    }
    return run -> value;
  }

  /** The parser has rounded a decimal to a double, so its digits are read again. */
  private BigDecimal asWritten(CelExpr expr) {
    double rounded = expr.constant().doubleValue();
    Matcher digits = DECIMAL.matcher(text);
    if (!digits.find(text.offsetByCodePoints(0, offset(expr)))
        || Double.parseDouble(digits.group()) != Math.abs(rounded)) {
      throw refusal(expr, "this number cannot be read exactly");
    }
    BigDecimal magnitude = new BigDecimal(digits.group());
    return Math.copySign(1, rounded) < 0 ? magnitude.negate() : magnitude;
  }

  private Step variable(CelExpr expr) {
    String name = expr.ident().name();
    int slot = scope.lastIndexOf(name);
    if (slot >= 0) {
      return run -> run.slots[slot];
    }
    pure = false;
    return switch (name) {
      case "caller.name" -> run -> run.caller().name().map(Object.class::cast).orElse(FAILED);
      case "caller.authenticated" -> run -> run.caller().name().isPresent();
      case "request.id" -> run -> run.caller().requestId();
      default -> throw refusal(expr, name + " is not available");
    };
  }

  private Step select(CelExpr.CelSelect select) {
    Step operand = plan(select.operand());
    String name = select.field();
    names.add(name);
    return select.testOnly()
        ? run ->
            operand.run(run) instanceof Map<?, ?> map ? map.containsKey(run.read(name)) : FAILED
        : run -> Containers.index(operand.run(run), name, run);
  }

  private Step call(CelExpr expr) {
    pure &= !expr.call().function().startsWith("caller.");
    CelExpr.CelCall call = expr.call();
    List<CelExpr> operands = Stream.concat(call.target().stream(), call.args().stream()).toList();
    List<Step> steps = plan(operands.stream());
    if (operands.size() == 2
        && operands.get(1).constantOrDefault().getKind() == CelConstant.Kind.STRING_VALUE) {
      noteSought(call.function(), operands.get(1).constant().stringValue());
    }
    return switch (call.function()) {
      case "_&&_" -> Flow.logical(false, steps.get(0), steps.get(1));
      case "_||_" -> Flow.logical(true, steps.get(0), steps.get(1));
      case "_?_:_" -> Flow.conditional(steps.get(0), steps.get(1), steps.get(2));
      case "@not_strictly_false" -> Flow.notFalse(steps.get(0));
      case "dyn" -> steps.get(0);
      case "matches" -> Flow.strict(steps, matches(operands.get(1)));
      default ->
          Flow.strict(
              steps,
              appendsToResult(call)
                  ? Containers::append
                  : Operations.named(call.function(), steps.size())
                      .orElseThrow(() -> refusal(expr, call.function() + " is not available")));
    };
  }

  private void noteSought(String function, String literal) {
    switch (function) {
      case "matches" -> sought.add(literal);
      case "startsWith", "endsWith", "contains", "split", "indexOf", "lastIndexOf" ->
          sought.add(literal.replaceAll("[\\\\^$.*+?()\\[\\]{}|]", "\\\\$0"));
      default -> {}
    }
  }

  /** How the macros map and filter grow their result, which no expression can name. */
  private static boolean appendsToResult(CelExpr.CelCall call) {
    return call.function().equals("_+_")
        && call.args().get(0).identOrDefault().name().equals("@result")
        && call.args().get(1).getKind() == Kind.LIST;
  }

  private Operation matches(CelExpr pattern) {
    String source = literal(pattern, "a pattern");
    try {
      return patterns.matcher(source);
    } catch (IllegalArgumentException e) {
      throw refusal(pattern, String.valueOf(e.getMessage()));
    }
  }

  private Step map(CelExpr expr) {
    Map<String, Step> members = new LinkedHashMap<>();
    for (CelExpr.CelMap.Entry entry : expr.map().entries()) {
      if (members.put(literal(entry.key(), "a key"), plan(entry.value())) != null) {
        throw refusal(entry.key(), "this key is repeated");
      }
    }
    List<String> keys = List.copyOf(members.keySet());
    return Flow.strict(
        List.copyOf(members.values()), (values, run) -> Containers.map(keys, values, run));
  }

  private String literal(CelExpr expr, String what) {
    if (expr.constantOrDefault().getKind() != CelConstant.Kind.STRING_VALUE) {
      throw refusal(expr, what + " must be a string literal");
    }
    return expr.constant().stringValue();
  }

  private Step comprehension(CelExpr.CelComprehension loop) {
    Step range = plan(loop.iterRange());
    Step start = plan(loop.accuInit());
    int slot = scope.size();
    scope.addAll(List.of(loop.accuVar(), loop.iterVar()));
    slots = Math.max(slots, scope.size());
    Step fold =
        new Flow.Fold(
            range,
            start,
            plan(loop.loopCondition()),
            plan(loop.loopStep()),
            plan(loop.result()),
            slot);
    scope.subList(slot, scope.size()).clear();
    return fold;
  }

  private int offset(CelExpr expr) {
    return ast.getSource().getPositionsMap().getOrDefault(expr.id(), 0);
  }

  private IllegalArgumentException refusal(CelExpr expr, String reason) {
    return Language.refusal(
        reason, ast.getSource().getOffsetLocation(offset(expr)).orElse(CelSourceLocation.NONE));
  }
}
