package dev.tenon.rules.cel;

import static dev.cel.common.CelFunctionDecl.newFunctionDeclaration;
import static dev.cel.common.CelOverloadDecl.newGlobalOverload;
import static dev.cel.common.CelOverloadDecl.newMemberOverload;
import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.DOUBLE;
import static dev.cel.common.types.SimpleType.DYN;
import static dev.cel.common.types.SimpleType.INT;
import static dev.cel.common.types.SimpleType.STRING;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelIssue;
import dev.cel.common.CelOptions;
import dev.cel.common.CelSourceLocation;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.ast.CelMutableExpr;
import dev.cel.common.ast.CelMutableExpr.CelMutableCall;
import dev.cel.common.ast.CelMutableExprConverter;
import dev.cel.common.navigation.CelNavigableMutableExpr;
import dev.cel.common.types.ListType;
import dev.cel.compiler.CelCompiler;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.compiler.CelCompilerFactory;
import dev.cel.extensions.CelExtensions;
import dev.cel.extensions.CelStringExtensions;
import dev.cel.parser.CelStandardMacro;
import java.util.List;

/** What an expression may name, and the check of one against that. */
final class Language {
  static final int MAX_LENGTH = 2_000;

  static final CelOptions OPTIONS =
      CelOptions.current()
          .maxExpressionCodePointSize(MAX_LENGTH)
          .maxParseRecursionDepth(32)
          .enableHeterogeneousNumericComparisons(true)
          .evaluateCanonicalTypesToNativeValues(true)
          .build();

  static final CelStringExtensions STRINGS =
      CelExtensions.strings(
          CelStringExtensions.Function.CHAR_AT,
          CelStringExtensions.Function.INDEX_OF,
          CelStringExtensions.Function.LAST_INDEX_OF,
          CelStringExtensions.Function.SUBSTRING,
          CelStringExtensions.Function.REPLACE,
          CelStringExtensions.Function.SPLIT,
          CelStringExtensions.Function.JOIN,
          CelStringExtensions.Function.LOWER_ASCII,
          CelStringExtensions.Function.UPPER_ASCII,
          CelStringExtensions.Function.TRIM);

  private static final List<String> ARITHMETIC = List.of("_+_", "_-_", "_*_", "_/_", "_%_");

  private static final CelCompiler RULES =
      common()
          .addVar("caller.name", STRING)
          .addVar("caller.authenticated", BOOL)
          .addVar("request.id", STRING)
          .addFunctionDeclarations(
              newFunctionDeclaration("caller.hasRole", newGlobalOverload("has_role", BOOL, STRING)))
          .setResultType(BOOL)
          .build();

  /** A migration is pure, so its expressions know no caller. */
  private static final CelCompiler STEP_VALUES = common().addVar("root", DYN).build();

  private static final CelCompiler STEP_CONDITIONS =
      common().addVar("root", DYN).setResultType(BOOL).build();

  private Language() {}

  private static CelCompilerBuilder common() {
    return CelCompilerFactory.standardCelCompilerBuilder()
        .setOptions(OPTIONS)
        .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
        .addLibraries(STRINGS)
        .addVar("self", DYN)
        .addFunctionDeclarations(
            newFunctionDeclaration(
                "isUnique", newMemberOverload("is_unique", BOOL, ListType.create(DYN))),
            newFunctionDeclaration("sum", newMemberOverload("sum", DYN, ListType.create(DYN))))
        .addFunctionDeclarations(ARITHMETIC.stream().map(Language::mixed).toList())
        .addFunctionDeclarations(
            newFunctionDeclaration("_%_", newGlobalOverload("remainder", DYN, DOUBLE, DOUBLE)));
  }

  /** JSON has one kind of number, so arithmetic takes an int beside a double. */
  private static CelFunctionDecl mixed(String operator) {
    return newFunctionDeclaration(
        operator,
        newGlobalOverload(operator + "int_double", DYN, INT, DOUBLE),
        newGlobalOverload(operator + "double_int", DYN, DOUBLE, INT));
  }

  static CelAbstractSyntaxTree checkRule(String expression) {
    return check(RULES, expression);
  }

  static CelAbstractSyntaxTree checkStep(String expression, boolean isCondition) {
    return check(isCondition ? STEP_CONDITIONS : STEP_VALUES, expression);
  }

  private static CelAbstractSyntaxTree check(CelCompiler compiler, String expression) {
    try {
      return compiler.check(withUntypedVariables(compiler.parse(expression).getAst())).getAst();
    } catch (CelValidationException e) {
      CelIssue first = e.getErrors().get(0);
      throw refusal(first.getMessage(), first.getSourceLocation());
    }
  }

  /**
   * Wraps each comprehension's range in {@code dyn()}. Otherwise each {@code .map(a, {a: a})} would
   * double the size of a type, and a short expression could keep the checker busy for hours.
   */
  private static CelAbstractSyntaxTree withUntypedVariables(CelAbstractSyntaxTree parsed) {
    CelMutableExpr root = CelMutableExprConverter.fromCelExpr(parsed.getExpr());
    List<CelMutableExpr> all =
        CelNavigableMutableExpr.fromExpr(root).allNodes().map(node -> node.expr()).toList();
    long id = all.stream().mapToLong(CelMutableExpr::id).max().orElseThrow();
    for (CelMutableExpr each : all) {
      if (each.getKind() == Kind.COMPREHENSION) {
        CelMutableCall untyped = CelMutableCall.create("dyn", each.comprehension().iterRange());
        each.comprehension().setIterRange(CelMutableExpr.ofCall(++id, untyped));
      }
    }
    return CelAbstractSyntaxTree.newParsedAst(
        CelMutableExprConverter.fromMutableExpr(root), parsed.getSource());
  }

  /** Whether a call is no condition, although the checker may have left its type open. */
  static boolean calculates(String function) {
    return ARITHMETIC.contains(function) || function.equals("-_") || function.equals("sum");
  }

  static IllegalArgumentException refusal(String reason, CelSourceLocation at) {
    return new IllegalArgumentException(
        at.getLine() < 1
            ? reason
            : "%s (line %s, column %s of the expression)"
                .formatted(reason, at.getLine(), at.getColumn() + 1));
  }
}
