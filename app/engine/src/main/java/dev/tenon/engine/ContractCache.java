package dev.tenon.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tenon.api.TrustedSchemas;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.limits.Weighed;
import dev.tenon.engine.model.schema.TrustedReads;
import jakarta.json.JsonValue;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Admitted contracts and tool sets, within a limit on their memory. They are kept by their text,
 * since the order of a contract's members shapes what is compiled.
 */
final class ContractCache {
  /** A text is held as the key, and again as a tree. */
  private static final long BYTES_PER_TEXT_BYTE = 6;

  /** What was admitted, and the trusted schemas, or their absence, that are part of its meaning. */
  private record Kept(
      Weighed admitted, Map<String, Optional<JsonValue>> trustedReads, long textWeight) {
    int weight() {
      return (int) Math.min(Integer.MAX_VALUE, textWeight + admitted.weight());
    }

    boolean holdsFor(TrustedSchemas trusted) {
      return trustedReads.isEmpty()
          || trustedReads.entrySet().stream()
              .allMatch(each -> trusted.find(each.getKey()).equals(each.getValue()));
    }
  }

  /** It is comparable so that a hash map stays quick among texts that were made to collide. */
  @SuppressWarnings("ArrayRecordComponent") // Compared by content.
  private record Text(Class<?> kind, byte[] bytes) implements Comparable<Text> {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Text text && kind == text.kind && compareTo(text) == 0;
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
   * The contract or the set with this text, which is admitted unless it is known.
   *
   * @param admission is told where to borrow schemas, and what to run when its result grows
   */
  <T extends Weighed> T get(
      Class<T> kind,
      byte[] text,
      TrustedSchemas trusted,
      BiFunction<TrustedReads, Runnable, T> admission) {
    Kept known = kept.getIfPresent(new Text(kind, text));
    if (known != null && known.holdsFor(trusted)) {
      return kind.cast(known.admitted);
    }
    Text key = new Text(kind, text.clone());
    TrustedReads trustedReads = new TrustedReads(trusted);
    T fresh = admission.apply(trustedReads, () -> reweigh(key));
    long length = (long) text.length + JsonWriter.bytes(trustedReads.schemas()).length;
    kept.put(key, new Kept(fresh, trustedReads.answers(), BYTES_PER_TEXT_BYTE * length));
    return fresh;
  }

  private void reweigh(Text key) {
    kept.asMap()
        .computeIfPresent(
            key, (same, old) -> new Kept(old.admitted, old.trustedReads, old.textWeight));
  }
}
