package dev.tenon.engine.json;

import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of bytes that is one JSON text, and a key for what was made of it. It is comparable so
 * that a hash map stays quick among texts that were made to collide.
 */
public final class JsonText implements Comparable<JsonText> {
  private final byte[] source;
  private final int from;
  private final int to;

  /** The bytes are not copied, and must not change. */
  public JsonText(byte[] json) {
    this(json, 0, json.length);
  }

  JsonText(byte[] source, int from, int to) {
    this.source = source;
    this.from = from;
    this.to = to;
  }

  public int length() {
    return to - from;
  }

  /** Whether the text, if it is a member's, is that of an object. */
  public boolean isObject() {
    return source[from] == '{';
  }

  /** The text's bytes, which must not be changed. */
  public byte[] bytes() {
    return length() == source.length ? source : Arrays.copyOfRange(source, from, to);
  }

  /** The same text, without a hold on the bytes around it. */
  public JsonText alone() {
    return new JsonText(bytes());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonText text && compareTo(text) == 0;
  }

  @Override
  public int hashCode() {
    // The processor has an instruction for this one.
    CRC32C checksum = new CRC32C();
    checksum.update(source, from, length());
    return (int) checksum.getValue();
  }

  @Override
  public int compareTo(JsonText other) {
    return Arrays.compare(source, from, to, other.source, other.from, other.to);
  }
}
