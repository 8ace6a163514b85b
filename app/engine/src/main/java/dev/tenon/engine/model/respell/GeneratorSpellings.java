package dev.tenon.engine.model.respell;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;

/**
 * Reads one schema's spellings. Keywords take one pass; references and discriminators, which depend
 * on the whole text, take a second if any of them needs it.
 */
public final class GeneratorSpellings {
  /** Draft 3's keywords that no later draft has, and that would be ignored. */
  private static final List<String> DRAFT_3_ONLY = List.of("extends", "disallow", "divisibleBy");

  private static final Set<String> DRAFT_4 =
      Set.of("4", "draft4", "draft04", "draft-4", "draft-04");

  private final boolean inTool;
  private final boolean isDump;
  private final String declared;
  private final boolean isDraft4;
  private final ReadingLog log;
  private final ReferenceTargets references;
  private final TypeSpellings types;
  private final DiscriminatorTags tags;
  private final DiscriminatorParents parents;
  private boolean hasDiscriminator;
  private boolean mixesDialects;

  private GeneratorSpellings(SchemaSource source, boolean inTool, Budget budget) {
    JsonObject root =
        source.schema() instanceof JsonObject text ? text : JsonValue.EMPTY_JSON_OBJECT;
    this.inTool = inTool;
    this.isDump = SdkDumps.isDump(root, inTool);
    this.declared = root.getString("$schema", source.dialect() == null ? "" : source.dialect());
    this.isDraft4 = DRAFT_4.contains(declared) || declared.contains("/draft-04/");
    this.log = new ReadingLog(source, budget);
    this.references = new ReferenceTargets(log, isDraft4 ? "id" : "$id");
    boolean isLatest = declared.isEmpty() || isForeign(declared) || declared.contains("2020");
    this.types = new TypeSpellings(isLatest ? "prefixItems" : "items", log);
    this.tags = new DiscriminatorTags(references, log);
    this.parents = new DiscriminatorParents(references, tags);
  }

  /**
   * The source in standard spelling, with the way back to its text.
   *
   * @param inTool whether it stands in a vendor's tool. Elsewhere a schema that declares its
   *     dialect is held to the letter, and a valid one is left alone
   */
  public static SchemaSource read(SchemaSource source, boolean inTool, Limits limits) {
    if (!inTool && source.dialect() != null) {
      return source;
    }
    boolean isText = inTool && isJsonText(source.schema());
    GeneratorSpellings spellings =
        new GeneratorSpellings(
            isText ? parsed(source, limits) : source, inTool, new Budget(limits.work()));
    if (isText) {
      spellings.log.add(Location.root(""), "this JSON text is read as the schema that it spells");
    }
    return spellings.read();
  }

  /** Whether a value is a string that should hold a schema. */
  public static boolean isJsonText(JsonValue schema) {
    return schema instanceof JsonString text && text.getString().strip().startsWith("{");
  }

  private static SchemaSource parsed(SchemaSource source, Limits limits) {
    try {
      String text = ((JsonString) source.schema()).getString();
      return source.with(new JsonReader(limits).read(text), source.resources());
    } catch (TenonException e) {
      Code code = e.problem().code();
      throw source.refuse(
          code == Code.LIMIT_EXCEEDED ? code : Code.INVALID_CONTRACT,
          source.root(),
          "in the schema's JSON text, " + e.problem().detail());
    }
  }

  private SchemaSource read() {
    JsonValue read = new SubschemaRewrite(log, this::keywords).of(log.source.schema());
    if (references.settle(read) || hasDiscriminator) {
      read = new SubschemaRewrite(log, this::links).of(read);
    }
    return log.source.readAs(read, log.written());
  }

  private boolean keywords(SchemaEdit schema) {
    if (!inTool && schema.get("$schema") instanceof JsonString) {
      references.noteUnseenPart();
      return false;
    }
    boolean dump = isDump || SdkDumps.isDump(schema.build(), inTool);
    dialect(schema);
    KeywordValues.dropUnset(schema, dump);
    RequiredFlags.dropOwn(schema);
    if (inTool || dump) {
      OpenApiKeywords.nullable(schema, dump);
    }
    if (dump) {
      SdkDumps.keywords(schema);
    }
    types.read(schema);
    KeywordValues.read(schema);
    RequiredFlags.gather(schema);
    if (inTool || dump) {
      KeywordValues.quotedEnum(schema);
      OpenApiKeywords.notes(schema);
      hasDiscriminator |= schema.has("discriminator");
    }
    if (!declared.isEmpty() && !isForeign(declared)) {
      OpenApiKeywords.nullableType(schema);
      mixesDialects |= !schema.holder.isEmpty() && schema.has("$schema");
      if (!isDraft4 && !mixesDialects) {
        OpenApiKeywords.exclusiveBounds(schema);
      }
    }
    // Under "schema" stands plain JSON Schema, in which an unknown keyword may be anything.
    if (inTool) {
      MissingProperties.check(schema);
    }
    references.note(schema);
    return true;
  }

  private boolean links(SchemaEdit schema) {
    if (references.startsResource(schema) || (!inTool && schema.has("$schema"))) {
      return false;
    }
    references.correct(schema);
    if (hasDiscriminator) {
      tags.read(schema);
      parents.read(schema);
    }
    return true;
  }

  private void dialect(SchemaEdit schema) {
    if (schema.get("$schema") instanceof JsonString uri && isForeign(uri.getString())) {
      schema.drop("$schema", "this dialect is read as Draft 2020-12 with its own spellings");
    }
    if (declared.contains("/draft-03/")) {
      for (String keyword : DRAFT_3_ONLY) {
        if (schema.has(keyword)) {
          throw log.refuse(
              schema.at.child(keyword),
              "Draft 3's " + Wording.quote(keyword) + " is not supported");
        }
      }
    }
  }

  private boolean isForeign(String uri) {
    return (uri.contains("://spec.openapis.org/oas/3.")
            || uri.contains("://json-schema.org/draft-03/"))
        && !log.source.resources().containsKey(uri);
  }
}
