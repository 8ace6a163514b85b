package dev.tenon.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tenon.api.CompileResult;

/** Keeps the text of each compile response, for no longer than the engine keeps its result. */
public final class CompileResponseCache {
  private final Cache<CompileResult, byte[]> written;

  public CompileResponseCache(long bytes) {
    this.written =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .maximumWeight(bytes)
            .<CompileResult, byte[]>weigher((result, text) -> text.length)
            .build();
  }

  public byte[] json(CompileResult result) {
    return written.get(result, Responses::json);
  }
}
