package dev.tenon.engine.model.schema;

import dev.tenon.spi.Place;
import org.jspecify.annotations.Nullable;

/** Where something stands in a schema document. Its pointer is spelt out only on demand. */
public final class Location {
  private final String document;
  private final @Nullable Location parent;
  private final String token;
  private final long length;
  private @Nullable String text;

  private Location(String document, @Nullable Location parent, String token) {
    this.document = document;
    this.parent = parent;
    this.token = token;
    this.length = parent == null ? document.length() : parent.length + token.length() + 1;
  }

  /** The root of a resource with this URI or, for the empty one, of the contract's own schema. */
  static Location root(String document) {
    return new Location(document, null, "");
  }

  public Location child(String key) {
    return new Location(document, this, key);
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

  /** The RFC 6901 pointer within its document. */
  public String pointer() {
    StringBuilder pointer = new StringBuilder();
    appendTo(pointer);
    return pointer.toString();
  }

  private void appendTo(StringBuilder pointer) {
    if (parent != null) {
      parent.appendTo(pointer);
      pointer.append('/').append(Place.escape(token));
    }
  }

  /** The pointer, after the URI and {@code #} if it lies outside the contract's own schema. */
  @Override
  public String toString() {
    String known = text;
    if (known == null) {
      known = document.isEmpty() ? pointer() : document + '#' + pointer();
      text = known;
    }
    return known;
  }
}
