package dev.tenon.registration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tenon.api.FetchedVersion;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;

/** Reads stored texts. */
public final class Stored {
  /** What was stored must open, even if the limits on requests have been lowered since. */
  private static final Tenon READER =
      Tenon.builder()
          .onlyPlugins()
          .limits(new Limits(Integer.MAX_VALUE, 1000, Integer.MAX_VALUE, 1, 1, 0))
          .build();

  private Stored() {}

  public static JsonValue json(byte[] text) {
    return READER.parse(text);
  }

  /** The contract that an entry stands for: its text, with its name, number and last day. */
  public static JsonObject contract(Tenon engine, Entry entry, byte[] text) {
    return engine
        .document(FetchedVersion.withoutRecord(json(text)))
        .as(entry.name(), entry.version(), entry.readableUntil());
  }

  /** Whether a contract's text needs to be parsed for {@link FetchedVersion#withoutRecord}. */
  public static boolean mayHaveRecord(byte[] text) {
    return new String(text, ISO_8859_1).contains("\"registration\"");
  }
}
