package dev.tenon.rules.cel;

import static dev.tenon.rules.cel.Values.FAILED;

import dev.tenon.rules.cel.Values.Kind;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** The functions and operators, by the names that CEL's parser gives them. */
final class Operations {
  private Operations() {}

  static Optional<Operation> named(String name, int arity) {
    Operation operation =
        switch (name) {
          case "!_" -> (in, run) -> in[0] instanceof Boolean holds ? !holds : FAILED;
          case "_==_" -> (in, run) -> Values.compare(in[0], in[1], run) == 0;
          case "_!=_" -> (in, run) -> Values.compare(in[0], in[1], run) != 0;
          case "_<_" -> ordering(order -> order < 0);
          case "_<=_" -> ordering(order -> order <= 0);
          case "_>_" -> ordering(order -> order > 0);
          case "_>=_" -> ordering(order -> order >= 0);
          case "-_" -> (in, run) -> Numbers.calculate(0L, in[0], Fraction::minus, run);
          case "_+_" -> addition(orOnTime(name, arity, arithmetic(Fraction::plus)));
          case "_-_" -> orOnTime(name, arity, arithmetic(Fraction::minus));
          case "_*_" -> arithmetic(Fraction::times);
          case "_/_" -> arithmetic(Fraction::over);
          case "_%_" -> arithmetic(Fraction::remainder);
          case "int" -> orOnTime(name, arity, Operations::toInt);
          case "double" -> conversion(number -> number);
          case "string" -> orOnTime(name, arity, Operations::toText);
          case "_[_]" -> (in, run) -> Containers.index(in[0], in[1], run);
          case "@in" -> (in, run) -> Containers.contains(in[1], in[0], run);
          case "size" -> (in, run) -> Containers.size(in[0], run);
          case "isUnique" ->
              (in, run) -> in[0] instanceof List<?> list ? Containers.isUnique(list, run) : FAILED;
          case "sum" ->
              (in, run) -> in[0] instanceof List<?> list ? Numbers.sum(list, run) : FAILED;
          case "startsWith" -> affix(String::startsWith);
          case "endsWith" -> affix(String::endsWith);
          case "contains" -> Operations::contains;
          case "caller.hasRole" -> Operations::hasRole;
          case "lowerAscii",
              "upperAscii",
              "trim",
              "charAt",
              "substring",
              "indexOf",
              "lastIndexOf",
              "replace",
              "split" ->
              Library.onText(name, arity);
          case "join" -> Operations::join;
          case "timestamp", "duration" -> Library.onTime(name, arity, false);
          default -> name.startsWith("get") ? Library.onTime(name, arity, true) : null;
        };
    return Optional.ofNullable(operation);
  }

  private static Operation ordering(IntPredicate test) {
    return (in, run) ->
        Values.areOrdered(in[0], in[1]) ? test.test(Values.compare(in[0], in[1], run)) : FAILED;
  }

  private static Operation arithmetic(BinaryOperator<Fraction> operator) {
    return (in, run) -> Numbers.calculate(in[0], in[1], operator, run);
  }

  private static Operation conversion(Function<Fraction, Object> conversion) {
    return (in, run) -> Numbers.convert(in[0], conversion, run);
  }

  private static Operation orOnTime(String name, int arity, Operation otherwise) {
    Operation onTime = Library.onTime(name, arity, false);
    return (in, run) -> {
      Kind kind = Values.kind(in[0]);
      return (kind == Kind.TIMESTAMP || kind == Kind.DURATION ? onTime : otherwise).apply(in, run);
    };
  }

  private static Operation addition(Operation otherwise) {
    return (in, run) -> {
      if (in[0] instanceof String left && in[1] instanceof String right) {
        run.spend(40 + 2L * left.length() + 2L * right.length());
        return left + right;
      }
      return in[0] instanceof List<?> left && in[1] instanceof List<?> right
          ? Containers.join(left, right, run)
          : otherwise.apply(in, run);
    };
  }

  private static Object toInt(Object[] in, Run run) {
    return Numbers.convert(in[0], in[0] instanceof String ? Numbers::toWhole : Numbers::toInt, run);
  }

  private static Object toText(Object[] in, Run run) {
    return in[0] instanceof String || in[0] instanceof Boolean
        ? in[0].toString()
        : Numbers.convert(in[0], Numbers::toText, run);
  }

  private static Operation affix(BiPredicate<String, String> test) {
    return (in, run) ->
        in[0] instanceof String text && in[1] instanceof String part
            ? test.test(text, run.read(part))
            : FAILED;
  }

  private static Object contains(Object[] in, Run run) {
    if (!(in[0] instanceof String text && in[1] instanceof String part)) {
      return FAILED;
    }
    // The search may start again at each place where the part would fit.
    run.spend(Math.max(0L, text.length() - part.length() + 1L) * part.length() / 8);
    return text.contains(part);
  }

  private static Object join(Object[] in, Run run) {
    if (!(in[0] instanceof List<?> items
        && (in.length > 1 ? in[1] : "") instanceof String separator)) {
      return FAILED;
    }
    StringJoiner joined = new StringJoiner(separator);
    for (Object item : items) {
      if (!(Values.of(item) instanceof String text)) {
        return FAILED;
      }
      run.spend(10 + 2L * text.length() + 2L * separator.length());
      joined.add(text);
    }
    return joined.toString();
  }

  private static Object hasRole(Object[] in, Run run) {
    if (!(in[0] instanceof String role)) {
      return FAILED;
    }
    run.spend(1_000);
    return run.caller().hasRole(run.read(role));
  }
}
