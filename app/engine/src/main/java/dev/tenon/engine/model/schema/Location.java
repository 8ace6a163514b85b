package dev.tenon.engine.model.schema;

import dev.tenon.spi.Place;
import org.jspecify.annotations.Nullable;

/** Where something stands in a schema document. Its pointer is spelt out only on demand. */
public final class Location {
  private final String document;
  private final @Nullable Location parent;
  private final String token;
  private final long length;
  private final WrittenSchema written;
  private @Nullable String text;

  private Location(
      String document, @Nullable Location parent, String token, WrittenSchema written) {
    this.written = written;
    this.document = document;
    this.parent = parent;
    this.token = token;
    this.length = parent == null ? document.length() : parent.length + token.length() + 1;
  }

  /** The root of a resource with this URI or, for the empty one, of the contract's own schema. */
  public static Location root(String document) {
    return root(document, WrittenSchema.SAME);
  }

  /** The same, for a document whose author may have written it otherwise. */
  public static Location root(String document, WrittenSchema written) {
    return new Location(document, null, "", written);
  }

  /** The text that its document was read from. */
  public WrittenSchema written() {
    return written;
  }

  public Location child(String key) {
    return new Location(document, this, key, written);
  }

  /** The key of the resource that it lies in; empty for the contract's own schema. */
  public String document() {
    return document;
  }

  public @Nullable Location parent() {
    return parent;
  }

  /** The last key or index, unescaped; empty at a root. */
  public String token() {
    return token;
  }

  long length() {
    return length;
  }

  /** The RFC 6901 pointer within its document as that was loaded. */
  public String pointer() {
    StringBuilder pointer = new StringBuilder((int) Math.min(length, Short.MAX_VALUE));
    appendTo(pointer);
    return pointer.toString();
  }

  /** The pointer within the text that the author wrote. */
  public String writtenPointer() {
    return written.pointerTo(pointer());
  }

  private void appendTo(StringBuilder pointer) {
    if (parent != null) {
      parent.appendTo(pointer);
      pointer.append('/').append(Place.escape(token));
    }
  }

  /**
   * The written pointer, after the URI and {@code #} if it lies outside the contract's own schema.
   */
  @Override
  public String toString() {
    String known = text;
    if (known == null) {
      known = document.isEmpty() ? writtenPointer() : document + '#' + pointer();
      text = known;
    }
    return known;
  }
}
