package dev.tenon.engine.model.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * RFC 3986 reference resolution. {@code java.net.URI} follows an older RFC, cannot resolve against
 * a URN, and refuses references that real schemas use, such as {@code #/$defs/Page[Item]}.
 */
public final class Uris {
  private static final Pattern PARTS =
      Pattern.compile("([^:/?#]+:)?(//[^/?#]*)?([^?#]*)(\\?[^#]*)?(#.*)?", Pattern.DOTALL);

  private Uris() {}

  private record Parts(
      String scheme, String authority, String path, String query, String fragment) {
    static Parts of(String uri) {
      Matcher parts = PARTS.matcher(uri);
      parts.lookingAt();
      IntFunction<String> part = group -> requireNonNullElse(parts.group(group), "");
      return new Parts(part.apply(1), part.apply(2), part.apply(3), part.apply(4), part.apply(5));
    }
  }

  static String resolve(String baseUri, String reference) {
    if (reference.isEmpty() || reference.startsWith("#")) {
      return withoutFragment(baseUri) + reference;
    }
    Parts base = Parts.of(baseUri);
    Parts given = Parts.of(reference);
    String origin = base.scheme + base.authority;
    String tail = given.query + given.fragment;
    if (!given.scheme.isEmpty() || !given.authority.isEmpty()) {
      String scheme = given.scheme.isEmpty() ? base.scheme : given.scheme;
      return scheme + given.authority + withoutDots(given.path) + tail;
    }
    if (given.path.isEmpty()) {
      return origin + base.path + (given.query.isEmpty() ? base.query : "") + tail;
    }
    String folder =
        !base.authority.isEmpty() && base.path.isEmpty()
            ? "/"
            : base.path.substring(0, base.path.lastIndexOf('/') + 1);
    return origin
        + withoutDots(given.path.startsWith("/") ? given.path : folder + given.path)
        + tail;
  }

  private static String withoutDots(String path) {
    boolean absolute = path.startsWith("/");
    Deque<String> kept = new ArrayDeque<>();
    for (String segment : path.substring(absolute ? 1 : 0).split("/", -1)) {
      if (segment.equals("..")) {
        kept.pollLast();
      } else if (!segment.equals(".")) {
        kept.addLast(segment);
      }
    }
    if (path.endsWith("/.") || path.endsWith("/..")) {
      kept.addLast("");
    }
    return (absolute ? "/" : "") + String.join("/", kept);
  }

  static String withoutFragment(String uri) {
    int hash = uri.indexOf('#');
    return hash < 0 ? uri : uri.substring(0, hash);
  }

  /** The decoded fragment; empty if there is none. A stray percent sign stands for itself. */
  public static String fragment(String uri) {
    int hash = uri.indexOf('#');
    String fragment = hash < 0 ? "" : uri.substring(hash + 1);
    return fragment.indexOf('%') < 0
        ? fragment
        : URLDecoder.decode(
            fragment.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
