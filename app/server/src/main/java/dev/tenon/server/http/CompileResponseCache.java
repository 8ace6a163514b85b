package dev.tenon.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Function;

/** Keeps the text of each compile response, for no longer than the engine keeps its result. */
public final class CompileResponseCache {
  private final Cache<Object, byte[]> written;

  public CompileResponseCache(long bytes) {
    this.written =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .maximumWeight(bytes)
            .<Object, byte[]>weigher((result, text) -> text.length)
            .build();
  }

  /** The text of a compiled tool or set, in the view that the route always takes of it. */
  public <T> byte[] json(T result, Function<T, Object> view) {
    return written.get(result, same -> Responses.json(view.apply(result)));
  }
}
