package dev.tenon.types;

import jakarta.validation.constraints.AssertFalse;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Negative;
import jakarta.validation.constraints.NegativeOrZero;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Annotation;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;

/**
 * The keywords for Jakarta Validation's constraints. They tell the model what is wanted; whatever
 * they cannot say is still checked by {@link BeanValidation}.
 */
final class ConstraintKeywords {
  /**
   * Escapes, flags, possessive repeats and nested classes, which ECMA-262 lacks or reads
   * differently.
   */
  private static final java.util.regex.Pattern JAVA_ONLY =
      java.util.regex.Pattern.compile(
          "\\\\[^\\WdDwWsStnr]|\\(\\?[^:=!]|[*+?}]\\+|&&|\\[[^\\]]*\\[|\\[\\^?\\]");

  private final Map<String, Object> schema;
  private final Class<?> type;

  private ConstraintKeywords(Map<String, Object> schema, Class<?> type) {
    this.schema = schema;
    this.type = type;
  }

  static Map<String, Object> addTo(Map<String, Object> schema, JavaType type) {
    Class<?> content = (type.raw() == Optional.class ? type.arguments().get(0) : type).raw();
    ConstraintKeywords keywords = new ConstraintKeywords(schema, content);
    for (Annotation each : type.annotations()) {
      if (content == String.class) {
        keywords.addForText(each);
        keywords.addForSize(each, "Length");
      } else if ("array".equals(schema.get("type"))) {
        keywords.addForSize(each, "Items");
      } else if (Map.class.isAssignableFrom(content)) {
        keywords.addForSize(each, "Properties");
      } else if (!content.isEnum()
          && ("integer".equals(schema.get("type")) || "number".equals(schema.get("type")))) {
        keywords.addForNumber(each);
      } else if (each instanceof AssertTrue || each instanceof AssertFalse) {
        schema.put("const", each instanceof AssertTrue);
      }
    }
    return schema;
  }

  private void addForSize(Annotation constraint, String unit) {
    if (constraint instanceof NotEmpty || constraint instanceof NotBlank) {
      lower("min" + unit, BigDecimal.ONE);
    } else if (constraint instanceof Size size) {
      if (size.min() > 0) {
        lower("min" + unit, BigDecimal.valueOf(size.min()));
      }
      if (size.max() < Integer.MAX_VALUE) {
        upper("max" + unit, BigDecimal.valueOf(size.max()));
      }
    }
  }

  private void addForText(Annotation constraint) {
    if (constraint instanceof Email) {
      schema.put("format", "email");
    } else if (constraint instanceof Pattern pattern
        && pattern.flags().length == 0
        && !JAVA_ONLY.matcher(pattern.regexp()).find()) {
      // Java's pattern must match the whole text, where a schema's may match any part.
      schema.put("pattern", "^(?:" + pattern.regexp() + ")$");
    }
  }

  private void addForNumber(Annotation constraint) {
    if (constraint instanceof Min min) {
      lower("minimum", BigDecimal.valueOf(min.value()));
    } else if (constraint instanceof Max max) {
      upper("maximum", BigDecimal.valueOf(max.value()));
    } else if (constraint instanceof DecimalMin min) {
      lower(min.inclusive() ? "minimum" : "exclusiveMinimum", new BigDecimal(min.value()));
    } else if (constraint instanceof DecimalMax max) {
      upper(max.inclusive() ? "maximum" : "exclusiveMaximum", new BigDecimal(max.value()));
    } else if (constraint instanceof Positive || constraint instanceof PositiveOrZero) {
      lower(constraint instanceof Positive ? "exclusiveMinimum" : "minimum", BigDecimal.ZERO);
    } else if (constraint instanceof Negative || constraint instanceof NegativeOrZero) {
      upper(constraint instanceof Negative ? "exclusiveMaximum" : "maximum", BigDecimal.ZERO);
    } else if (constraint instanceof Digits digits && type == BigDecimal.class) {
      schema.put("multipleOf", BigDecimal.ONE.movePointLeft(digits.fraction()));
    }
  }

  private void lower(String keyword, BigDecimal bound) {
    schema.merge(keyword, bound, (known, unused) -> bound.max((BigDecimal) known));
  }

  private void upper(String keyword, BigDecimal bound) {
    schema.merge(keyword, bound, (known, unused) -> bound.min((BigDecimal) known));
  }
}
