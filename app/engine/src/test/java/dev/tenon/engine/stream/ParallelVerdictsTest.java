package dev.tenon.engine.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.VerdictStream;
import dev.tenon.engine.base.json.Trees;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ParallelVerdictsTest {
  private static final int LIMIT = 100_000;

  private static Verdict judge(byte[] text) {
    if (text[0] == '!') {
      throw new TenonException(Code.PLUGIN_FAILED, "no");
    }
    if (text[0] == '?') {
      throw new IllegalStateException();
    }
    return new Verdict.Accepted(Trees.string(new String(text, UTF_8)), null);
  }

  private static ByteArrayInputStream text(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void answersAsOneThreadDoes() throws IOException {
    Random random = new Random(2);
    List<String> odd = List.of("", "!", "x".repeat(LIMIT), "x".repeat(LIMIT + 1));
    for (int count : new int[] {0, 1, 256, 257, 20_000}) {
      String input =
          random
              .ints(count, 0, 2000)
              .mapToObj(each -> each < odd.size() ? odd.get(each) : "" + each)
              .collect(Collectors.joining("\n"));
      List<Object> expected = new ArrayList<>();
      List<Object> found = new ArrayList<>();
      VerdictStream.answer(text(input), LIMIT, ParallelVerdictsTest::judge, into(expected));
      VerdictStream.answer(text(input), LIMIT, ParallelVerdictsTest::judge, 3, into(found));
      assertEquals(expected, found);
    }
  }

  @Test
  void linesThatOtherThreadsWroteComeInTheirOrder() throws IOException {
    String input = "a\n!\n".repeat(3000) + "x".repeat(LIMIT) + "\nb";
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    ByteArrayOutputStream found = new ByteArrayOutputStream();
    VerdictStream.answer(
        text(input), LIMIT, ParallelVerdictsTest::judge, VerdictStream.ndjson(expected));
    VerdictStream.answer(
        text(input), LIMIT, ParallelVerdictsTest::judge, 3, VerdictStream.ndjson(found));
    assertEquals(expected.toString(UTF_8), found.toString(UTF_8));
  }

  @Test
  void readsOnlyALittleAhead() throws IOException {
    for (int length : new int[] {10, 1000, LIMIT}) {
      ByteArrayInputStream in = text(("x".repeat(length - 1) + "\n").repeat(3_000_000 / length));
      VerdictStream.answer(
          in,
          LIMIT,
          ParallelVerdictsTest::judge,
          2,
          (line, verdict, last) ->
              assertTrue(3_000_000 - in.available() - line.number() * length < 1 << 20));
    }
  }

  @Test
  void aFaultInAJudgeEndsTheRun() {
    assertThrows(
        IllegalStateException.class,
        () ->
            VerdictStream.answer(
                text("a\n".repeat(5000) + "?"),
                LIMIT,
                ParallelVerdictsTest::judge,
                2,
                into(new ArrayList<>())));
  }

  private static VerdictStream.Sink into(List<Object> answers) {
    return (line, verdict, last) -> answers.add(List.of(line.number(), verdict, last));
  }
}
