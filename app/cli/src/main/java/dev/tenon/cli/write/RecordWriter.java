package dev.tenon.cli.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Writes records one to a line: as NDJSON, or as the items of one JSON array. */
public final class RecordWriter {
  private final OutputStream out;
  private final boolean asArray;
  private boolean started;

  public RecordWriter(OutputStream out, boolean asArray) {
    this.out = out;
    this.asArray = asArray;
  }

  public void write(byte[] record) throws IOException {
    if (asArray) {
      out.write((started ? ",\n" : "[\n").getBytes(UTF_8));
      started = true;
    }
    out.write(record);
    if (!asArray) {
      out.write('\n');
    }
  }

  /** A run that fails leaves its array open, so that nobody takes it for the whole. */
  public void finish() throws IOException {
    if (asArray) {
      out.write((started ? "\n]\n" : "[]\n").getBytes(UTF_8));
    }
  }
}
