package dev.tenon.server.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.ExchangeException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a request goes.
 *
 * @param uri always under the upstream's URL
 * @param path the part after that URL, decoded and without a slash at its end
 */
record Target(URI uri, String path) {
  /** However often an upstream decodes a path, no segment of it may come to mean "up". */
  private static final Pattern LEADS_OUT =
      Pattern.compile("(?i)(?:[/\\\\]|%(?:25)*+(?:2f|5c))(?:\\.|%(?:25)*+2e){1,2}+(?:$|[/\\\\;%])");

  private static final Pattern KEY_PARAMETER =
      Pattern.compile("(?i)(?:key|api[-_]key|access_token)(?:=.*)?");

  /**
   * Takes the path and the query as the client wrote them.
   *
   * @param dropsKeys whether the client's credentials stay here
   */
  static Target of(String upstreamUrl, String rest, @Nullable String query, boolean dropsKeys) {
    if (LEADS_OUT.matcher(rest).find()) {
      throw refusal("the path must have no . or .. segment");
    }
    String kept =
        query == null || !dropsKeys
            ? query
            : Stream.of(query.split("&", -1))
                .filter(each -> !KEY_PARAMETER.matcher(each).matches())
                .collect(Collectors.joining("&"));
    try {
      URI uri = new URI(upstreamUrl + rest + (kept == null || kept.isEmpty() ? "" : "?" + kept));
      String path = rest.contains("%") ? URLDecoder.decode(rest.replace("+", "%2B"), UTF_8) : rest;
      return new Target(uri, path.endsWith("/") ? path.substring(0, path.length() - 1) : path);
    } catch (URISyntaxException e) {
      throw refusal(
          "the URL is malformed; percent-encode characters such as %, |, { and \" in its path and query");
    }
  }

  private static ExchangeException refusal(String message) {
    return new ExchangeException(400, "invalid_request", message);
  }
}
