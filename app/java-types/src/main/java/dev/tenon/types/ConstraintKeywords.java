package dev.tenon.types;

import com.github.victools.jsonschema.generator.MemberScope;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.module.jakarta.validation.JakartaValidationModule;
import com.github.victools.jsonschema.module.jakarta.validation.JakartaValidationOption;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Pattern;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The keywords for Jakarta Validation's constraints. They tell the model what is wanted; whatever
 * they cannot say is still checked by {@link BeanValidation}.
 */
final class ConstraintKeywords extends JakartaValidationModule {
  /**
   * Escapes, flags, possessive repeats and nested classes, which ECMA-262 lacks or reads
   * differently.
   */
  private static final java.util.regex.Pattern JAVA_ONLY =
      java.util.regex.Pattern.compile(
          "\\\\[^\\WdDwWsStnr]|\\(\\?[^:=!]|[*+?}]\\+|&&|\\[[^\\]]*\\[|\\[\\^?\\]");

  ConstraintKeywords() {
    super(JakartaValidationOption.INCLUDE_PATTERN_EXPRESSIONS);
  }

  @Override
  public void applyToConfigBuilder(SchemaGeneratorConfigBuilder builder) {
    super.applyToConfigBuilder(builder);
    builder.forFields().withNumberMultipleOfResolver(this::resolveStep);
  }

  /** {@link JsonComponent} decides this. */
  @Override
  protected @Nullable Boolean isNullable(MemberScope<?, ?> member) {
    return null;
  }

  /** Java's pattern must match the whole text, where a schema's may match any part. */
  @Override
  protected @Nullable String resolveStringPattern(MemberScope<?, ?> member) {
    Pattern pattern = getAnnotationFromFieldOrGetter(member, Pattern.class, Pattern::groups);
    return pattern == null
            || pattern.flags().length > 0
            || JAVA_ONLY.matcher(pattern.regexp()).find()
        ? null
        : "^(?:" + pattern.regexp() + ")$";
  }

  private @Nullable BigDecimal resolveStep(MemberScope<?, ?> member) {
    Digits digits = getAnnotationFromFieldOrGetter(member, Digits.class, Digits::groups);
    return digits == null || !member.getType().isInstanceOf(BigDecimal.class)
        ? null
        : BigDecimal.ONE.movePointLeft(digits.fraction());
  }
}
