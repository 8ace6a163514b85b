package dev.tenon.profile.mcp;

import dev.tenon.spi.Revision;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Checks what ChatGPT reads in a tool's metadata, and puts each thing wherever it is read. */
final class AppMetadata {
  private static final Map<String, String> QUESTIONS =
      Map.of(
          "readOnlyHint", "does it change nothing?",
          "destructiveHint", "may it delete, overwrite or send what cannot be recalled?",
          "openWorldHint", "does it reach public or unbounded entities?");

  private final Metadata metadata;
  private final Revision revision;
  private final Part meta;

  AppMetadata(Metadata metadata, Revision revision) {
    this.metadata = metadata;
    this.revision = revision;
    this.meta = metadata.written().get("_meta");
  }

  void complete() {
    hints();
    Metadata.STATUS_KEYS.forEach(key -> meta.get(key).ifSet(this::status));
    mirror(
        "output-template",
        List.of("_meta", "ui", "resourceUri"),
        List.of("_meta", "openai/outputTemplate"),
        Part::uriScheme);
    mirror(
        "security-schemes",
        List.of("securitySchemes"),
        List.of("_meta", "securitySchemes"),
        schemes -> schemes.items().forEach(AppMetadata::securityScheme));
    meta.get("ui").get("visibility").items().forEach(each -> each.requireOneOf("model", "app"));
    meta.get("openai/visibility").ifSet(each -> each.requireOneOf("public", "private"));
    meta.get("openai/widgetAccessible").ifSet(Part::requireBoolean);
  }

  private void hints() {
    Part annotations = metadata.written().get("annotations");
    for (String hint : Metadata.HINTS) {
      Part misplaced = meta.get(hint);
      if (misplaced.isSet()) {
        misplaced.requireBoolean();
        requireAgreement(annotations.get(hint), misplaced);
        metadata.set(List.of("annotations", hint), misplaced.value());
        metadata.set(List.of("_meta", hint), null);
        metadata.report(
            AppRevisions.REQUIRED_HINTS.id(),
            misplaced.pointer() + " moves to /annotations, where ChatGPT reads it");
      }
    }
    List<String> missing =
        revision.get(AppRevisions.REQUIRED_HINTS).stream()
            .filter(hint -> !annotations.get(hint).isSet() && !meta.get(hint).isSet())
            .map(hint -> "\"" + hint + "\" (" + QUESTIONS.get(hint) + ")")
            .toList();
    if (!missing.isEmpty()) {
      throw annotations.refuse(
          "\"annotations\" must state, as true or false, " + String.join(" and ", missing));
    }
  }

  private void status(Part part) {
    String text = part.text();
    int length = text.codePointCount(0, text.length());
    int limit = revision.get(AppRevisions.STATUS_LENGTH);
    part.require(length <= limit, "at most " + limit + " characters long, and it has " + length);
  }

  private static void securityScheme(Part scheme) {
    Part type = scheme.get("type");
    type.requireOneOf("noauth", "oauth2");
    Part scopes = scheme.get("scopes");
    scopes.require(scopes.isSet() || type.text().equals("noauth"), "a list of scopes");
    scopes.items().forEach(Part::text);
  }

  /** Puts a value that stands in one of two places in the other as well. */
  private void mirror(
      String rule, List<String> path, List<String> otherPath, Consumer<Part> check) {
    Part one = at(path);
    Part other = at(otherPath);
    one.ifSet(check);
    other.ifSet(check);
    requireAgreement(one, other);
    if (one.isSet() != other.isSet()) {
      Part given = one.isSet() ? one : other;
      List<String> lacking = one.isSet() ? otherPath : path;
      metadata.set(lacking, given.value());
      metadata.report(
          rule,
          given.pointer()
              + " is repeated at "
              + at(lacking).pointer()
              + ", since clients read either");
    }
  }

  private Part at(List<String> path) {
    Part part = metadata.written();
    for (String key : path) {
      part = part.get(key);
    }
    return part;
  }

  private static void requireAgreement(Part one, Part other) {
    if (one.isSet() && other.isSet() && !Objects.equals(one.value(), other.value())) {
      throw other.refuse("this contradicts " + one.pointer() + "; keep the one that is right");
    }
  }
}
