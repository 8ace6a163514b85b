package dev.tenon.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a vendor's tool definition has its parts. Its {@code name} and {@code description}, and
 * Tenon's own members, stand beside the schema. People mix forms, so each name here is known in
 * all.
 *
 * @param schemaPath the member that holds the arguments' schema, and any member inside that one
 * @param outputSchema the member that holds the result's schema
 * @param wrapper the member under which the tool may stand, which is also its {@code type} if it
 *     states one. A tool that is marked in either way may lack a schema, and then takes no
 *     arguments
 * @param besideWrapper members that may stand beside the wrapper, and are ignored there
 * @param options members that are kept in the contract's {@code metadata}
 * @param wording those of the options that, like examples, do not change what the tool means
 */
public record ToolForm(
    List<String> schemaPath,
    @Nullable String outputSchema,
    @Nullable String wrapper,
    List<String> besideWrapper,
    List<String> options,
    List<String> wording) {
  public ToolForm {
    schemaPath = List.copyOf(schemaPath);
    besideWrapper = List.copyOf(besideWrapper);
    options = List.copyOf(options);
    wording = List.copyOf(wording);
    if (schemaPath.isEmpty() || schemaPath.size() > 2) {
      throw new IllegalArgumentException("schemaPath must have one or two members");
    }
  }

  public static ToolForm withSchemaAt(String... path) {
    return new ToolForm(List.of(path), null, null, List.of(), List.of(), List.of());
  }

  public ToolForm withOutputSchemaAt(String member) {
    return new ToolForm(schemaPath, member, wrapper, besideWrapper, options, wording);
  }

  public ToolForm under(String wrapper, String... besideWrapper) {
    return new ToolForm(
        schemaPath, outputSchema, wrapper, List.of(besideWrapper), options, wording);
  }

  public ToolForm keeping(String... options) {
    return new ToolForm(
        schemaPath, outputSchema, wrapper, besideWrapper, List.of(options), wording);
  }

  public ToolForm withWording(String... wording) {
    return new ToolForm(
        schemaPath, outputSchema, wrapper, besideWrapper, options, List.of(wording));
  }
}
