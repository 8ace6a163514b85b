package dev.tenon.engine.model.admit;

import dev.tenon.spi.ToolForm;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The members that a contract may have: Tenon's own, and those of the installed tool forms. */
final class MemberNames {
  static final String OWN_SCHEMA = "schema";

  private static final List<String> OWN =
      List.of(
          "name",
          "version",
          "title",
          "description",
          "dialect",
          "formats",
          "resources",
          "migration",
          "downgrade",
          "readableUntil",
          "rules",
          "hostFilled",
          "breaking",
          "waivers",
          "type",
          "strict",
          "$schema",
          "$comment");
  private static final List<String> OWN_METADATA =
      List.of("annotations", "_meta", "icons", "execution");

  final List<ToolForm> forms;
  final List<String> schemas;
  final List<String> outputSchemas;

  /** Those that the engine reads itself, and does not keep as metadata. */
  final Set<String> read;

  final Set<String> all;

  MemberNames(List<ToolForm> forms) {
    this.forms = forms;
    schemas = join(List.of(OWN_SCHEMA), form -> Stream.of(form.schemaPath().get(0)));
    outputSchemas = join(List.of("outputSchema"), form -> Stream.ofNullable(form.outputSchema()));
    read =
        new LinkedHashSet<>(Stream.of(schemas, outputSchemas, OWN).flatMap(List::stream).toList());
    all =
        new LinkedHashSet<>(
            join(
                Stream.concat(read.stream(), OWN_METADATA.stream()).toList(),
                form -> form.options().stream()));
  }

  private List<String> join(List<String> own, Function<ToolForm, Stream<String>> theirs) {
    return Stream.concat(own.stream(), forms.stream().flatMap(theirs)).distinct().toList();
  }
}
