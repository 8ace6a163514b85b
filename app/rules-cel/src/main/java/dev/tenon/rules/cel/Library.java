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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The functions on time and text that CEL's own runtime carries out, one call at a time. */
final class Library {
  private static final int CALL_STEPS = 500;

  /** No time, duration or zone is written at greater length. */
  private static final int MAX_TIME_TEXT = 100;

  private static final CelRuntime RUNTIME =
      CelRuntimeFactory.plannerRuntimeBuilder()
          .setOptions(Language.OPTIONS)
          .addLibraries(Language.STRINGS)
          .build();

  private Library() {}

  static Operation onText(String name) {
    CelRuntime.Program program = program(name, 1, true);
    return (in, run) -> {
      if (!(in[0] instanceof String text)) {
        return FAILED;
      }
      run.spend(2L * text.length());
      return call(program, in, run);
    };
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
    try {
      return program.eval(Map.of("first", in[0], "last", in[in.length - 1]));
    } catch (CelEvaluationException e) {
      return run.threw();
    }
  }

  private static CelRuntime.Program program(String name, int arity, boolean isMethod) {
    List<CelMutableExpr> operands =
        Stream.of(CelMutableExpr.ofIdent(1, "first"), CelMutableExpr.ofIdent(2, "last"))
            .limit(arity)
            .toList();
    CelMutableCall call =
        isMethod
            ? CelMutableCall.create(operands.get(0), name, operands.subList(1, arity))
            : CelMutableCall.create(name, operands);
    try {
      return RUNTIME.createProgram(
          CelAbstractSyntaxTree.newParsedAst(
              CelMutableExprConverter.fromMutableExpr(CelMutableExpr.ofCall(3, call)),
              CelSource.newBuilder().build()));
    } catch (CelEvaluationException e) {
      throw new IllegalStateException("CEL's runtime lacks " + name, e);
    }
  }
}
