package dev.tenon.rules.cel;

import static dev.tenon.rules.cel.Values.FAILED;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelSource;
import dev.cel.common.ast.CelMutableExpr;
import dev.cel.common.ast.CelMutableExpr.CelMutableCall;
import dev.cel.common.ast.CelMutableExprConverter;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelRuntimeFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The functions on time and text that CEL's own runtime carries out, one call at a time. */
final class Library {
  private static final int CALL_STEPS = 500;
  private static final long PART_BYTES = 48;
  private static final List<String> OPERANDS = List.of("a", "b", "c", "d");

  /** No time, duration or zone is written at greater length. */
  private static final int MAX_TIME_TEXT = 100;

  private static final CelRuntime RUNTIME =
      CelRuntimeFactory.plannerRuntimeBuilder()
          .setOptions(Language.OPTIONS)
          .addLibraries(Language.STRINGS)
          .build();

  private Library() {}

  static Operation onText(String name, int arity) {
    CelRuntime.Program program = program(name, arity, true);
    return (in, run) -> {
      if (!(in[0] instanceof String text)) {
        return FAILED;
      }
      for (int index = 1; index < arity; index++) {
        if (in[index] instanceof Fraction) {
          in[index] = Numbers.convert(in[index], Numbers::toWhole, run);
        }
        if (!(in[index] instanceof String || in[index] instanceof Long)) {
          return FAILED;
        }
      }
      run.spend(cost(name, text.length(), in));
      Object result = call(program, in, run);
      run.spend(result instanceof List<?> parts ? PART_BYTES * parts.size() : 0);
      return result;
    };
  }

  /** The most that a search may compare, and that a replacement may write. */
  private static long cost(String name, long length, Object[] in) {
    long sought = in.length > 1 && in[1] instanceof String part ? part.length() : 0;
    long written = name.equals("replace") && in[2] instanceof String part ? part.length() : 0;
    return 2 * (length + sought + written)
        + Math.max(0, length - sought + 1) * sought / 4
        + 2 * written * (length / Math.max(1, sought));
  }

  static Operation onTime(String name, int arity, boolean isMethod) {
    CelRuntime.Program program = program(name, arity, isMethod);
    return (in, run) -> {
      if (name.equals("timestamp") && in[0] instanceof String text) {
        return Timestamps.parse(text, run);
      }
      if (in[0] instanceof Fraction) {
        in[0] = Numbers.convert(in[0], Numbers::toWhole, run);
      }
      return Arrays.stream(in).allMatch(Library::suitsTime) ? call(program, in, run) : FAILED;
    };
  }

  private static boolean suitsTime(Object value) {
    return value instanceof String text
        ? text.length() <= MAX_TIME_TEXT
        : value instanceof Instant || value instanceof Duration || value instanceof Long;
  }

  private static Object call(CelRuntime.Program program, Object[] in, Run run) {
    run.spend(CALL_STEPS);
    Map<String, Object> operands = new HashMap<>();
    for (int index = 0; index < in.length; index++) {
      operands.put(OPERANDS.get(index), in[index]);
    }
    try {
      return program.eval(operands);
    } catch (CelEvaluationException e) {
      return run.threw();
    }
  }

  private static CelRuntime.Program program(String name, int arity, boolean isMethod) {
    List<CelMutableExpr> operands =
        IntStream.range(0, arity)
            .mapToObj(index -> CelMutableExpr.ofIdent(index + 1L, OPERANDS.get(index)))
            .toList();
    CelMutableCall call =
        isMethod
            ? CelMutableCall.create(operands.get(0), name, operands.subList(1, arity))
            : CelMutableCall.create(name, operands);
    try {
      return RUNTIME.createProgram(
          CelAbstractSyntaxTree.newParsedAst(
              CelMutableExprConverter.fromMutableExpr(CelMutableExpr.ofCall(arity + 1L, call)),
              CelSource.newBuilder().build()));
    } catch (CelEvaluationException e) {
      throw new IllegalStateException("CEL's runtime lacks " + name, e);
    }
  }
}
