package dev.tenon.engine.stream;

import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each record of an NDJSON stream exactly one verdict. */
public final class Records {
  /** Takes the verdicts, in the order of their lines. */
  public interface Sink {
    /** {@code last} is true once, and only when the whole input has been answered. */
    void accept(Lines.Line line, Verdict verdict, boolean last) throws IOException;
  }

  private Records() {}

  /**
   * Answers every line. One that is too long, or that the judge refuses, is rejected by itself.
   *
   * @param limit the bytes in one line
   */
  public static void answer(InputStream in, int limit, Function<byte[], Verdict> judge, Sink sink)
      throws IOException {
    Lines lines = new Lines(in, limit);
    Lines.Line line = lines.next();
    while (line != null) {
      Verdict verdict = verdict(line.text(), limit, judge);
      Lines.Line following = lines.next();
      sink.accept(line, verdict, following == null);
      line = following;
    }
  }

  /**
   * Writes each verdict as a line, with its {@code line} number and, on the final one, {@code
   * last}.
   *
   * @param json writes any verdict but a migrated one as a compact JSON object
   */
  public static Sink ndjson(OutputStream out, Function<Verdict, byte[]> json) {
    return new AnswerLines(out, json);
  }

  static Verdict verdict(byte @Nullable [] text, int limit, Function<byte[], Verdict> judge) {
    if (text == null) {
      return rejection(
          Code.LIMIT_EXCEEDED, "the line is longer than the limit of " + limit + " bytes");
    }
    try {
      return judge.apply(text);
    } catch (TenonException e) {
      Problem problem = e.problem();
      String place = problem.column() == null ? "" : " (column " + problem.column() + ")";
      return rejection(problem.code(), problem.detail() + place);
    }
  }

  private static Verdict rejection(Code code, String message) {
    return new Verdict.Rejected(new Violation(code, "", message));
  }
}
