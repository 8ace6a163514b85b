package dev.tenon.types;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.generator.TypeScope;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the schema of a type that the {@link SupportedTypeCheck} has passed. */
final class TypeSchemaWriter {
  private static final OptionPreset OPTIONS =
      new OptionPreset(
          Option.NONPUBLIC_NONSTATIC_FIELDS_WITH_GETTERS,
          Option.NONPUBLIC_NONSTATIC_FIELDS_WITHOUT_GETTERS,
          Option.FLATTENED_ENUMS,
          Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES,
          Option.FORBIDDEN_ADDITIONAL_PROPERTIES_BY_DEFAULT,
          Option.ALLOF_CLEANUP_AT_THE_END);

  private TypeSchemaWriter() {}

  static String of(Class<?> root) {
    SchemaGeneratorConfigBuilder config =
        new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OPTIONS)
            .with(new ConstraintKeywords());
    config
        .forFields()
        .withIgnoreCheck(field -> member(field).isTransient())
        .withPropertyNameOverrideResolver(field -> member(field).name())
        .withRequiredCheck(field -> member(field).isRequired())
        .withNullableCheck(field -> !field.isFakeContainerItemScope() && member(field).isNullable())
        .withTargetTypeOverridesResolver(TypeSchemaWriter::insideOptional)
        .withDescriptionResolver(
            field -> field.isFakeContainerItemScope() ? null : description(field.getRawMember()));
    config
        .forTypesInGeneral()
        // The sort is stable, so this keeps the order of the record.
        .withPropertySorter((unusedFirst, unusedSecond) -> 0)
        .withCustomDefinitionProvider(TypeSchemaWriter::definition)
        .withTypeAttributeOverride(TypeSchemaWriter::complete)
        // The root's description is the contract's.
        .withDescriptionResolver(
            scope ->
                scope.getType().getErasedType() == root
                    ? null
                    : description(scope.getType().getErasedType()));
    return new SchemaGenerator(config.build()).generateSchema(root).toString();
  }

  private static JsonComponent member(FieldScope field) {
    return new JsonComponent(field.getRawMember());
  }

  private static @Nullable String description(AnnotatedElement element) {
    Description description = element.getAnnotation(Description.class);
    return description == null ? null : description.value();
  }

  private static @Nullable List<ResolvedType> insideOptional(FieldScope field) {
    return field.getType().isInstanceOf(Optional.class)
        ? List.of(field.getTypeParameterFor(Optional.class, 0))
        : null;
  }

  private static @Nullable CustomDefinition definition(
      ResolvedType type, SchemaGenerationContext context) {
    Class<?> plain = type.getErasedType();
    if (plain == Optional.class) {
      return inline(context.createDefinitionReference(type.getTypeParameters().get(0)));
    }
    ObjectNode schema = context.getGeneratorConfig().createObjectNode();
    Optional<TaggedUnion> union = TaggedUnion.of(plain);
    if (union.isPresent()) {
      for (Class<?> branch : union.get().byAlias().values()) {
        schema
            .withArrayProperty("anyOf")
            .add(context.createDefinitionReference(context.getTypeContext().resolve(branch)));
      }
      return new CustomDefinition(
          schema, CustomDefinition.DefinitionType.STANDARD, CustomDefinition.AttributeInclusion.NO);
    }
    return ScalarKeywords.keywords(plain)
        .<ObjectNode>map(context.getGeneratorConfig().getObjectMapper()::valueToTree)
        .map(TypeSchemaWriter::inline)
        .orElse(null);
  }

  private static CustomDefinition inline(ObjectNode schema) {
    return new CustomDefinition(
        schema, CustomDefinition.DefinitionType.INLINE, CustomDefinition.AttributeInclusion.NO);
  }

  private static void complete(
      ObjectNode schema, TypeScope scope, SchemaGenerationContext context) {
    Class<?> type = scope.getType().getErasedType();
    if (type == Set.class) {
      schema.put("uniqueItems", true);
    }
    TaggedUnion.around(type).ifPresent(union -> addTag(schema, union.key(), union.aliasOf(type)));
  }

  /** The tag goes first, so that a model chooses its branch before it writes the rest. */
  private static void addTag(ObjectNode schema, String key, String alias) {
    ObjectNode properties = schema.objectNode();
    properties.putObject(key).put("type", "string").put("const", alias);
    properties.setAll(schema.withObjectProperty("properties"));
    schema.set("properties", properties);
    schema.withArrayProperty("required").insert(0, key);
  }
}
