package dev.tenon.server.gateway;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Decides which headers pass, in each direction. */
final class ForwardedHeaders {
  /** These belong to one connection, or to the bytes that were sent on it. */
  private static final Set<String> OF_CONNECTION =
      Set.of(
          "connection",
          "keep-alive",
          "proxy-connection",
          "proxy-authorization",
          "proxy-authenticate",
          "te",
          "trailer",
          "transfer-encoding",
          "upgrade",
          "content-length");

  /** Some servers would take these for another address or method than the request's own. */
  private static final Pattern NOT_UP =
      Pattern.compile(
          "host|expect|accept-encoding|http2-settings|forwarded|x-forwarded-.*|x-host|x-original-.*|x-rewrite-url|x-http-method.*|x-method-override|x-envoy-.*|tenon-.*|\\$ws.*");

  /** A browser would apply these to Tenon's own address. */
  private static final Pattern NOT_DOWN =
      Pattern.compile(
          "set-cookie|alt-svc|strict-transport-security|clear-site-data|refresh|access-control-.*|tenon-.*");

  /** The names that Azure and browsers carry credentials in, beside the protocols' own. */
  private static final Set<String> OTHER_CREDENTIALS = Set.of("api-key", "cookie");

  private ForwardedHeaders() {}

  /** The client's headers for the upstream. With {@code dropsKeys}, none of its credentials go. */
  static HttpFields up(
      HttpServletRequest request, Upstream upstream, String path, boolean dropsKeys) {
    HttpFields.Mutable headers = HttpFields.build();
    List<String> ofConnection = listed(request.getHeader("Connection"));
    String token =
        request.getUserPrincipal() instanceof JsonWebToken caller ? caller.getRawToken() : null;
    for (String name : Collections.list(request.getHeaderNames())) {
      String lower = name.toLowerCase(Locale.ROOT);
      boolean isCredential =
          upstream.forms().keyHeaderNames().contains(lower) || OTHER_CREDENTIALS.contains(lower);
      if (!OF_CONNECTION.contains(lower)
          && !ofConnection.contains(lower)
          && !NOT_UP.matcher(lower).matches()
          && !(dropsKeys && isCredential)
          && !headers.contains(name)) {
        for (String value : Collections.list(request.getHeaders(name))) {
          if (token == null || !value.contains(token)) {
            headers.add(name, value);
          }
        }
      }
    }
    String key = upstream.key();
    if (key != null) {
      upstream.forms().keyHeaders(path, key).forEach(headers::put);
    }
    return headers.asImmutable();
  }

  static void down(HttpFields headers, HttpServletResponse response) {
    List<String> ofConnection = listed(headers.get(HttpHeader.CONNECTION));
    for (HttpField header : headers) {
      String lower = header.getLowerCaseName();
      if (!OF_CONNECTION.contains(lower)
          && !ofConnection.contains(lower)
          && !NOT_DOWN.matcher(lower).matches()) {
        response.addHeader(header.getName(), header.getValue());
      }
    }
    // An upstream's page must not run as one of Tenon's.
    response.setHeader("Content-Security-Policy", "sandbox");
  }

  private static List<String> listed(@Nullable String header) {
    return header == null
        ? List.of()
        : Stream.of(header.toLowerCase(Locale.ROOT).split(",", -1)).map(String::strip).toList();
  }
}
