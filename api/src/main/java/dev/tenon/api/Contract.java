package dev.tenon.api;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A contract, whichever form it arrived in. In its schemas, a generator's spellings are replaced by
 * the standard ones; {@link ContractDocument#statedSchema} has the author's text.
 *
 * @param version the business format's version, which instances state in {@code schema_version}
 * @param dialect the dialect of a schema that has no {@code $schema}
 * @param assertFormats whether {@code format} is checked or only describes
 * @param resources schemas by URI, for references that leave the document
 * @param migration the steps from the version before to this one
 * @param breakingReason why the author accepts that some older data cannot reach this version
 * @param readableUntil the last day (UTC) on which data of this version is still read
 * @param rules the business rules, each with an {@code id} and the {@code type} of its plugin
 * @param hostFilled pointers to the members that the host supplies, and that a model never sees
 * @param metadata what only vendors read, under the author's names and in the author's order:
 *     {@code annotations}, {@code _meta}, {@code icons}, {@code execution} and the like
 * @param downgrade the steps from this version to the one before, in place of the migration's
 *     reverse
 */
public record Contract(
    String name,
    int version,
    @Nullable String title,
    @Nullable String description,
    JsonValue schema,
    @Nullable JsonValue outputSchema,
    @Nullable String dialect,
    boolean assertFormats,
    JsonObject resources,
    @Nullable JsonArray migration,
    @Nullable String breakingReason,
    @Nullable LocalDate readableUntil,
    JsonArray rules,
    List<String> hostFilled,
    List<Waiver> waivers,
    JsonObject metadata,
    @Nullable JsonArray downgrade) {
  /** The member in which an instance states its version. */
  public static final String VERSION_MEMBER = "schema_version";

  public Contract {
    hostFilled = List.copyOf(hostFilled);
    waivers = List.copyOf(waivers);
  }

  /** A contract without a {@code downgrade}. */
  public Contract(
      String name,
      int version,
      @Nullable String title,
      @Nullable String description,
      JsonValue schema,
      @Nullable JsonValue outputSchema,
      @Nullable String dialect,
      boolean assertFormats,
      JsonObject resources,
      @Nullable JsonArray migration,
      @Nullable String breakingReason,
      @Nullable LocalDate readableUntil,
      JsonArray rules,
      List<String> hostFilled,
      List<Waiver> waivers,
      JsonObject metadata) {
    this(
        name,
        version,
        title,
        description,
        schema,
        outputSchema,
        dialect,
        assertFormats,
        resources,
        migration,
        breakingReason,
        readableUntil,
        rules,
        hostFilled,
        waivers,
        metadata,
        null);
  }

  /** Whether its rules or migration steps call on a plugin, so that admitting it needs them. */
  public boolean needsPlugins() {
    return !rules.isEmpty() || hasPluginStep(migration) || hasPluginStep(downgrade);
  }

  private static boolean hasPluginStep(@Nullable JsonValue steps) {
    return steps instanceof JsonArray list
        && list.stream()
            .anyMatch(
                each ->
                    each instanceof JsonObject step
                        && (List.of("plugin", "compute").contains(step.getString("op", ""))
                            || step.containsKey("when")
                            || hasPluginStep(step.get("steps"))));
  }

  /** This contract with another schema, and the resources that that one refers to. */
  public Contract withSchema(JsonValue schema, JsonObject resources) {
    return new Contract(
        name,
        version,
        title,
        description,
        schema,
        outputSchema,
        dialect,
        assertFormats,
        resources,
        migration,
        breakingReason,
        readableUntil,
        rules,
        hostFilled,
        waivers,
        metadata,
        downgrade);
  }
}
