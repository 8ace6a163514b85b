package dev.tenon.engine.stream;

import static dev.tenon.engine.json.JsonBuffer.ascii;

import dev.tenon.api.Verdict;
import dev.tenon.engine.json.FlatObject;
import dev.tenon.engine.json.JsonBuffer;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Function;

/**
 * Writes each verdict as a line. A migration's is spelt here, since binding it takes ten times as
 * long.
 */
final class AnswerLines implements Records.Sink {
  private static final byte[] LINE = ascii("{\"line\":");
  private static final byte[] INSTANCE = ascii(",\"status\":\"migrated\",\"instance\":");
  private static final byte[] CONTRACT = ascii(",\"provenance\":{\"contract\":");
  private static final byte[] FROM = ascii(",\"from\":");
  private static final byte[] TO = ascii(",\"to\":");
  private static final byte[] SHA256 = ascii(",\"sourceSha256\":");
  private static final byte[] LOSSLESS = ascii("},\"lossless\":true,\"rollback\":[");
  private static final byte[] LOSSY = ascii("},\"lossless\":false,\"rollback\":[");
  private static final byte[] OP = ascii("{\"op\":");
  private static final byte[] PATH = ascii(",\"path\":");
  private static final byte[] VALUE = ascii(",\"value\":");
  private static final byte[] END = ascii("}\n");
  private static final byte[] LAST = ascii(",\"last\":true}\n");

  private final OutputStream out;
  private final Function<Verdict, byte[]> json;
  private final JsonBuffer text = new JsonBuffer();

  AnswerLines(OutputStream out, Function<Verdict, byte[]> json) {
    this.out = out;
    this.json = json;
  }

  @Override
  public void accept(Lines.Line line, Verdict verdict, boolean last) throws IOException {
    text.raw(LINE).integer(line.number());
    if (verdict instanceof Verdict.Migrated migrated) {
      members(migrated);
    } else {
      byte[] object = json.apply(verdict);
      text.raw(',').raw(object, 1, object.length - 1);
    }
    // At the very end, so that no answer that was cut off holds it.
    text.raw(last ? LAST : END).drainTo(out);
  }

  @SuppressWarnings("ReferenceEquality") // The very same tree has the very same text.
  private void members(Verdict.Migrated migrated) {
    int start = text.raw(INSTANCE).size();
    int end = text.value(migrated.instance()).size();
    Verdict.Provenance provenance = migrated.provenance();
    text.raw(CONTRACT).string(provenance.contract());
    text.raw(FROM).integer(provenance.from()).raw(TO).integer(provenance.to());
    text.raw(SHA256).string(provenance.sourceSha256());
    text.raw(migrated.lossless() ? LOSSLESS : LOSSY);
    JsonArray rollback = migrated.rollback();
    for (int index = 0; index < rollback.size(); index++) {
      FlatObject operation = (FlatObject) rollback.get(index);
      if (index > 0) {
        text.raw(',');
      }
      text.raw(OP).value(operation.valueAt(0)).raw(PATH).value(operation.valueAt(1));
      if (operation.size() > 2) {
        JsonValue value = operation.valueAt(2);
        text.raw(VALUE);
        if (value == migrated.instance()) {
          text.repeat(start, end);
        } else {
          text.value(value);
        }
      }
      text.raw('}');
    }
    text.raw(']');
  }
}
