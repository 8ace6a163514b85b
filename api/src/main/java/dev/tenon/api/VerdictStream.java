package dev.tenon.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each record of an NDJSON stream exactly one verdict. */
public final class VerdictStream {
  /** Takes the verdicts, in the order of their lines. */
  public interface Sink {
    /** {@code last} is true once, and only when the whole input has been answered. */
    void accept(NdjsonLines.Line line, Verdict verdict, boolean last) throws IOException;

    /**
     * Does the part of {@link #accept} that needs no order, and gives the rest. The thread that
     * judged the line calls this, so text that is written here is written in parallel.
     */
    default Delivery prepare(NdjsonLines.Line line, Verdict verdict, boolean last) {
      return () -> accept(line, verdict, last);
    }
  }

  /** A sink that is written as its {@link #prepare}. */
  public interface PreparingSink extends Sink {
    @Override
    Delivery prepare(NdjsonLines.Line line, Verdict verdict, boolean last);

    @Override
    default void accept(NdjsonLines.Line line, Verdict verdict, boolean last) throws IOException {
      prepare(line, verdict, last).run();
    }
  }

  /** What is left to do for a line in its turn, on the calling thread. */
  public interface Delivery {
    void run() throws IOException;
  }

  private static final String ACCEPTED = ",\"status\":\"accepted\"";
  private static final byte[] NOTHING = {};
  private static final byte[] END = {'\n'};
  private static final byte[] CLOSE_AND_END = {'}', '\n'};

  private VerdictStream() {}

  /**
   * Answers every line. One that is too long, or that the judge refuses, is rejected by itself.
   *
   * @param limit the bytes in one line
   */
  public static void answer(InputStream in, int limit, Function<byte[], Verdict> judge, Sink sink)
      throws IOException {
    answer(in, limit, judge, 1, sink);
  }

  private static void inTurn(
      RecordSource lines, int limit, Function<byte[], Verdict> judge, Sink sink)
      throws IOException {
    NdjsonLines.Line line = lines.next();
    while (line != null) {
      Verdict verdict = verdict(line.text(), limit, judge);
      NdjsonLines.Line following = lines.next();
      sink.accept(line, verdict, following == null);
      line = following;
    }
  }

  /**
   * Answers in the same order and on the calling thread, while so many other threads judge. Since
   * that reads ahead, it suits a file and not a dialogue.
   */
  public static void answer(
      InputStream in, int limit, Function<byte[], Verdict> judge, int threads, Sink sink)
      throws IOException {
    answerEach(new NdjsonLines(in, limit), limit, judge, threads, sink);
  }

  /** The same for records from any source, such as {@link ArrayItems}. */
  public static void answerEach(
      RecordSource records, int limit, Function<byte[], Verdict> judge, int threads, Sink sink)
      throws IOException {
    if (threads > 1) {
      ParallelVerdicts.answer(records, limit, judge, threads, sink);
    } else {
      inTurn(records, limit, judge, sink);
    }
  }

  /**
   * Writes each verdict as a line, with its {@code line} number and, on the final one, {@code
   * last}.
   */
  public static Sink ndjson(OutputStream out) {
    PreparingSink sink =
        (line, verdict, last) -> {
          byte[] text = line(line.number(), verdict, last);
          return () -> out.write(text);
        };
    return sink;
  }

  private static byte[] line(long number, Verdict verdict, boolean last) {
    if (!last && verdict instanceof Verdict.Accepted accepted && accepted.repairs() == null) {
      // The commonest line, whose frame would take longer to build as a tree than a short record.
      JsonValue instance = accepted.instance();
      String start =
          "{\"line\":" + number + (instance == null ? ACCEPTED : ACCEPTED + ",\"instance\":");
      return joined(
          start.getBytes(UTF_8),
          instance == null ? NOTHING : JsonValues.bytes(instance),
          CLOSE_AND_END);
    }
    JsonObjectBuilder answer = VerdictJson.addTo(JsonValues.object().add("line", number), verdict);
    // At the very end, so that no answer that was cut off holds it.
    return joined(
        NOTHING, JsonValues.bytes((last ? answer.add("last", true) : answer).build()), END);
  }

  private static byte[] joined(byte[] start, byte[] middle, byte[] end) {
    byte[] all = Arrays.copyOf(start, start.length + middle.length + end.length);
    System.arraycopy(middle, 0, all, start.length, middle.length);
    System.arraycopy(end, 0, all, all.length - end.length, end.length);
    return all;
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
