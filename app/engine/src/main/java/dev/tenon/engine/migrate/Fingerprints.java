package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.CanonicalJson;
import jakarta.json.JsonValue;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Takes the SHA-256 of one instance's canonical text after another. For one thread at a time. */
public final class Fingerprints {
  private final CanonicalJson text = new CanonicalJson();
  private final MessageDigest sha256;

  public Fingerprints() {
    try {
      sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }

  String of(JsonValue instance, Budget budget) {
    text.clear();
    text.value(instance);
    budget.spend(text.size() / 2);
    return HexFormat.of().formatHex(text.digest(sha256));
  }

  /** The bytes in the last canonical text. */
  int lastLength() {
    return text.size();
  }
}
