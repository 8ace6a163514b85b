package dev.tenon.engine.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.VerdictStream;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonString;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class VerdictStreamTest {
  private static final int LIMIT = 10;

  /** Each answer as its line number, what the judge saw or the code of the rejection, and last. */
  private static List<String> answers(InputStream in) throws IOException {
    List<String> answers = new ArrayList<>();
    VerdictStream.answer(
        in,
        LIMIT,
        text -> {
          if (text[0] == '!') {
            throw new TenonException(Code.PLUGIN_FAILED, "no");
          }
          return new Verdict.Accepted(Trees.string(new String(text, UTF_8)), null);
        },
        (line, verdict, last) ->
            answers.add(
                line.number()
                    + " "
                    + (verdict instanceof Verdict.Accepted accepted
                        ? ((JsonString) accepted.instance()).getString()
                        : ((Verdict.Rejected) verdict).getCode())
                    + (last ? " last" : "")));
    return answers;
  }

  private static InputStream text(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void marksLineEndingsAndBlankLinesAreNoRecords() throws IOException {
    assertEquals(
        List.of("1 a", "4 b", "5 c last"), answers(text("\uFEFFa\r\n\r\n \t\nb\n\uFEFFc\n\n \n")));
    assertEquals(List.of("2 a last"), answers(text("\uFEFF\na")));
    assertEquals(List.of(), answers(text("\uFEFF")));
    assertEquals(List.of(), answers(text("")));
  }

  @Test
  void aBadLineIsRejectedByItself() throws IOException {
    assertEquals(
        List.of(
            "1 0123456789",
            "2 LIMIT_EXCEEDED",
            "3 LIMIT_EXCEEDED",
            "4 PLUGIN_FAILED",
            "5 a",
            "6 LIMIT_EXCEEDED last"),
        answers(
            text(
                "\uFEFF0123456789\r\n0123456789x\n"
                    + "x".repeat(200_000)
                    + "\n!\na\n"
                    + "x".repeat(20))));
  }

  @Test
  void itDoesNotMatterHowTheBytesArrive() throws IOException {
    Random random = new Random(1);
    List<String> pieces = List.of("\n", "\r\n", "é", "abc", " ", "\uFEFF");
    for (int round = 0; round < 200; round++) {
      String input =
          random.ints(60, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      InputStream trickle =
          new ByteArrayInputStream(input.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
              return super.read(into, offset, 1 + random.nextInt(4));
            }
          };
      assertEquals(answers(text(input)), answers(trickle), input);
    }
  }

  @Test
  void inputThatBreaksOffHasNoLastAnswer() {
    InputStream closed = InputStream.nullInputStream();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThrows(
        IOException.class,
        () -> {
          closed.close();
          VerdictStream.answer(
              new SequenceInputStream(text("1\n2\n3"), closed),
              LIMIT,
              line -> Verdict.Accepted.PLAIN,
              VerdictStream.ndjson(out));
        });
    assertEquals("{\"line\":1,\"status\":\"accepted\"}\n", out.toString(UTF_8));
  }
}
