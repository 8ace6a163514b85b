package dev.tenon.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tenon.api.TrustedSchemas;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.model.schema.TrustedReads;
import jakarta.json.JsonObject;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Admitted contracts, within a limit on their memory. They are kept by their text, since the order
 * of a contract's members shapes what is compiled.
 */
final class ContractCache {
  /** A text is held as the key, and again as a tree. */
  private static final long BYTES_PER_TEXT_BYTE = 6;

  /** An admitted contract, and the trusted schemas that are part of its meaning. */
  private record Kept(EngineContract contract, JsonObject trustedReads, long textWeight) {
    int weight() {
      return (int) Math.min(Integer.MAX_VALUE, textWeight + contract.weight());
    }

    boolean holdsFor(TrustedSchemas trusted) {
      return trustedReads.isEmpty()
          || trustedReads.entrySet().stream()
              .allMatch(each -> trusted.find(each.getKey()).equals(Optional.of(each.getValue())));
    }
  }

  /** It is comparable so that a hash map stays quick among texts that were made to collide. */
  @SuppressWarnings("ArrayRecordComponent") // Compared by content.
  private record Text(byte[] bytes) implements Comparable<Text> {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Text text && compareTo(text) == 0;
    }

    @Override
    public int hashCode() {
      // The processor has an instruction for this one.
      CRC32C checksum = new CRC32C();
      checksum.update(bytes);
      return (int) checksum.getValue();
    }

    @Override
    public int compareTo(Text other) {
      return Arrays.compare(bytes, other.bytes);
    }
  }

  private final Cache<Text, Kept> kept;

  ContractCache(long bytes) {
    this.kept =
        Caffeine.newBuilder()
            // An application server does not expect threads that it did not start.
            .executor(Runnable::run)
            .maximumWeight(bytes)
            .<Text, Kept>weigher((text, each) -> each.weight())
            .build();
  }

  /**
   * The contract with this text, which is admitted unless it is known.
   *
   * @param admission is told where to borrow schemas, and whom to tell when the contract grows
   */
  EngineContract get(
      byte[] text,
      TrustedSchemas trusted,
      BiFunction<TrustedReads, Consumer<EngineContract>, EngineContract> admission) {
    Kept known = kept.getIfPresent(new Text(text));
    if (known != null && known.holdsFor(trusted)) {
      return known.contract;
    }
    Text key = new Text(text.clone());
    TrustedReads trustedReads = new TrustedReads(trusted);
    EngineContract fresh = admission.apply(trustedReads, grown -> reweigh(key));
    JsonObject schemas = trustedReads.schemas();
    long length = (long) text.length + JsonWriter.bytes(schemas).length;
    kept.put(key, new Kept(fresh, schemas, BYTES_PER_TEXT_BYTE * length));
    return fresh;
  }

  private void reweigh(Text key) {
    kept.asMap()
        .computeIfPresent(
            key, (same, old) -> new Kept(old.contract, old.trustedReads, old.textWeight));
  }
}
