package dev.tenon.spi;

import jakarta.json.JsonValue;

/**
 * Carries instances between the contract's shape and a vendor's. Decoding what was encoded must
 * give it back. The engine checks every decoded value against the whole contract, so a codec need
 * not. One codec serves all threads.
 */
public interface Codec {
  /** For a vendor whose shape is the contract's own. */
  Codec IDENTITY =
      new Codec() {
        @Override
        public JsonValue encode(JsonValue instance) {
          return instance;
        }

        @Override
        public JsonValue decode(JsonValue answer) {
          return answer;
        }
      };

  /**
   * Puts a valid instance in the vendor's shape.
   *
   * @throws CodecException if that shape cannot hold it
   */
  JsonValue encode(JsonValue instance);

  /**
   * Puts a model's answer in the contract's shape.
   *
   * @throws CodecException if the answer has no meaning there
   */
  JsonValue decode(JsonValue answer);

  /** Where a place in the decoded instance lies in the answer. By default, at the same place. */
  default Place locate(JsonValue answer, Place decoded) {
    return decoded;
  }
}
