package dev.tenon.engine.json;

import com.fasterxml.jackson.core.io.SerializedString;

/** A key that is expected next, ready to be compared with the bytes of a text. */
public final class Key {

  final SerializedString spelling;

  public Key(String name) {

    // Jackson cannot encode half of a surrogate pair. A wrong guess only costs a lookup.
    this.spelling =
        new SerializedString(
            name.chars().anyMatch(unit -> Character.isSurrogate((char) unit)) ? "" : name);
  }
}
