package dev.tenon.engine.json;

import com.fasterxml.jackson.core.io.SerializedString;

/**
 * A key that is expected next, ready to be compared with the bytes of a text. A reader's own facts
 * about the key go in a subclass, where they cost no further trip to memory.
 */
public class Key extends SerializedString {
  private static final long serialVersionUID = 1;

  public Key(String name) {
    // Jackson cannot encode half of a surrogate pair. A wrong guess only costs a lookup.
    super(name.chars().anyMatch(unit -> Character.isSurrogate((char) unit)) ? "" : name);
  }
}
