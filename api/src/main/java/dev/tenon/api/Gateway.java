package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Stands between clients and one model server, which speak the same protocol. It moves no bytes
 * itself: the host does that. It is safe to share between threads. A path is that of the request to
 * the upstream, decoded and without its query.
 */
public interface Gateway {
  /**
   * Starts the exchange for one request. It is empty if the request and its answer pass unread.
   *
   * @param hostValues the values of the contracts' {@code hostFilled} members, by pointer
   */
  Optional<Exchange> exchange(
      String method, String path, Map<String, JsonValue> hostValues, Caller caller);

  /** The headers that carry the vendor's key on a request to this path. */
  Map<String, String> keyHeaders(String path, String key);

  /** The headers, in lower case, in which any installed protocol carries a key. */
  Set<String> keyHeaderNames();

  /**
   * What a stream that has nothing to say sends to this client, so that it is not taken for dead.
   */
  byte[] keepAlive(String path, String userAgent);

  /** The body of an error, in the form that a client of this path reads. */
  byte[] error(String path, ExchangeException failure);
}
