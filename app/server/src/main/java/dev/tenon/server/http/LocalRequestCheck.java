package dev.tenon.server.http;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides whether a request comes from a program on this machine, and on its own behalf. */
final class LocalRequestCheck {
  private static final String IPV4 = "127(?:\\.[0-9]{1,3}){3}";
  private static final String IPV6 = "(?:::1|0:0:0:0:0:0:0:1)";
  private static final Pattern PEER = Pattern.compile(IPV4 + "|\\[?" + IPV6 + "(?:%\\w+)?]?");

  /** Any other host name may belong to a web page that has pointed it at this machine. */
  private static final Pattern HOST =
      Pattern.compile("(?:(?i:localhost)|" + IPV4 + "|\\[" + IPV6 + "])(?::[0-9]{1,5})?");

  private static final Set<String> PROXY_HEADERS =
      Set.of("forwarded", "via", "x-real-ip", "x-client-ip", "true-client-ip", "cf-connecting-ip");

  /** The last that matched, which nearly every request repeats. */
  private static volatile String usualHost = "localhost";

  private LocalRequestCheck() {}

  /** Returns the reason to refuse the request, if there is one. */
  static Optional<String> objection(
      String peer, @Nullable String host, @Nullable String origin, List<String> headerNames) {
    if (!peer.equals("127.0.0.1") && !PEER.matcher(peer).matches()) {
      return Optional.of("the request comes from another one");
    }
    if (host == null || !isLocal(host)) {
      return Optional.of("the Host header must be localhost, 127.0.0.1 or [::1]");
    }
    if (origin != null
        && !origin.equalsIgnoreCase("http://" + host)
        && !origin.equalsIgnoreCase("https://" + host)) {
      return Optional.of("the request comes from a web page of another origin");
    }
    for (String name : headerNames) {
      if (isFromProxy(name.toLowerCase(Locale.ROOT))) {
        return Optional.of("the request was forwarded by a proxy");
      }
    }
    return Optional.empty();
  }

  private static boolean isLocal(String host) {
    if (host.equals(usualHost)) {
      return true;
    }
    boolean isLocal = HOST.matcher(host).matches();
    if (isLocal) {
      usualHost = host;
    }
    return isLocal;
  }

  private static boolean isFromProxy(String header) {
    // The web server plug-in for Liberty writes its headers as $WSRA and the like.
    return PROXY_HEADERS.contains(header)
        || header.startsWith("x-forwarded")
        || header.startsWith("$ws");
  }
}
