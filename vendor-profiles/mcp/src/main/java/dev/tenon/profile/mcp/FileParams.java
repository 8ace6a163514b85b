package dev.tenon.profile.mcp;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.spi.Codec;
import dev.tenon.spi.SchemaView;
import dev.tenon.spi.Translation;
import jakarta.json.JsonObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that each input which is marked as a file has the shape that ChatGPT fills in. */
final class FileParams {
  private static final List<String> MEMBERS =
      List.of("download_url", "file_id", "mime_type", "file_name");
  private static final Set<String> REQUIRED = Set.of("download_url", "file_id");

  /** The check of one may have to read the whole schema. */
  private static final int MOST_PARAMS = 32;

  private FileParams() {}

  static void check(Part params, SchemaView root, Translation input) {
    JsonObject listed = input.schema().getJsonObject("properties");
    Set<SchemaView> roots = applying(Stream.of(root));
    if (params.items().size() > MOST_PARAMS) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED,
          "Tenon checks at most " + MOST_PARAMS + " file inputs in one tool",
          params.pointer());
    }
    for (Part param : params.items()) {
      String name = param.text();
      param.require(
          input.codec().equals(Codec.IDENTITY) && listed != null && listed.containsKey(name),
          "the name of one of the root's own \"properties\"");
      Set<SchemaView> value = member(roots, name);
      List<SchemaView> lists = value.stream().filter(each -> isOnly(each, "array")).toList();
      Set<SchemaView> file =
          lists.isEmpty() ? value : applying(lists.stream().flatMap(each -> each.below().stream()));
      param.require(
          isFile(file),
          "the name of a file object, or of a list of them: it declares the strings \"download_url\","
              + " \"file_id\", \"mime_type\" and \"file_name\", and requires just the first two");
    }
  }

  private static boolean isFile(Set<SchemaView> schemas) {
    return schemas.stream()
            .flatMap(each -> each.required().stream())
            .collect(Collectors.toSet())
            .equals(REQUIRED)
        && MEMBERS.stream()
            .allMatch(
                name -> member(schemas, name).stream().anyMatch(each -> isOnly(each, "string")));
  }

  /** Generators let an optional value be null as well. */
  private static boolean isOnly(SchemaView schema, String type) {
    return schema.types().equals(Set.of(type)) || schema.types().equals(Set.of(type, "null"));
  }

  private static Set<SchemaView> member(Set<SchemaView> parents, String name) {
    return applying(
        parents.stream().flatMap(each -> Stream.ofNullable(each.properties().get(name))));
  }

  /** These schemas and all that apply to the same value. */
  private static Set<SchemaView> applying(Stream<SchemaView> schemas) {
    Set<SchemaView> found = new HashSet<>();
    Deque<SchemaView> next = new ArrayDeque<>(schemas.toList());
    for (SchemaView schema = next.poll(); schema != null; schema = next.poll()) {
      if (found.add(schema)) {
        next.addAll(schema.inPlace());
      }
    }
    return found;
  }
}
