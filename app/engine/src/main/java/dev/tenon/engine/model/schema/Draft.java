package dev.tenon.engine.model.schema;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The versions of JSON Schema, oldest first. */
public enum Draft {
  DRAFT_4("Draft 4", "http://json-schema.org/draft-04/schema"),
  DRAFT_6("Draft 6", "http://json-schema.org/draft-06/schema"),
  DRAFT_7("Draft 7", "http://json-schema.org/draft-07/schema"),
  DRAFT_2019_09("Draft 2019-09", "https://json-schema.org/draft/2019-09/schema"),
  DRAFT_2020_12("Draft 2020-12", "https://json-schema.org/draft/2020-12/schema");

  private static final Map<String, Draft> BY_URI =
      Stream.of(values()).collect(Collectors.toMap(draft -> bare(draft.uri), draft -> draft));

  private final String title;
  private final String uri;

  Draft(String title, String uri) {
    this.title = title;
    this.uri = uri;
  }

  public String title() {
    return title;
  }

  public String uri() {
    return uri;
  }

  boolean since(Draft first) {
    return compareTo(first) >= 0;
  }

  /** The draft with this URI, give or take the scheme and an empty fragment. */
  static Optional<Draft> withUri(String uri) {
    return Optional.ofNullable(BY_URI.get(bare(uri)));
  }

  static String bare(String uri) {
    int start = uri.startsWith("http://") || uri.startsWith("https://") ? uri.indexOf('/') + 2 : 0;
    return uri.substring(start, uri.length() - (uri.endsWith("#") ? 1 : 0));
  }
}
