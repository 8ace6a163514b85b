package dev.tenon.types;

import dev.tenon.api.Code;
import dev.tenon.api.Violation;
import jakarta.json.JsonValue;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.MessageInterpolator;
import jakarta.validation.Path;
import jakarta.validation.TraversableResolver;
import jakarta.validation.Validation;
import jakarta.validation.ValidationException;
import jakarta.validation.Validator;
import jakarta.validation.groups.Default;
import jakarta.validation.metadata.BeanDescriptor;
import jakarta.validation.metadata.ConstraintDescriptor;
import jakarta.validation.metadata.ContainerDescriptor;
import jakarta.validation.metadata.ElementDescriptor;
import java.lang.annotation.ElementType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs Jakarta Validation on every record in a value, for what the schema could not say. */
final class BeanValidation {
  private static final Validator VALIDATOR =
      Validation.byDefaultProvider()
          .configure()
          .messageInterpolator(new NoInterpolation())
          .traversableResolver(new NoCascade())
          .buildValidatorFactory()
          .getValidator();

  private final List<Violation> errors = new ArrayList<>();
  private final int limit;

  private BeanValidation(int limit) {
    this.limit = limit;
  }

  /** The errors, outermost first. The search ends once there are more than the limit. */
  static List<Violation> broken(Object value, int limit) {
    BeanValidation search = new BeanValidation(limit);
    search.visit(value, "");
    return search.errors;
  }

  static boolean hasGroups(Class<?> record) {
    BeanDescriptor bean = VALIDATOR.getConstraintsForClass(record);
    return hasGroups(bean)
        || bean.getConstrainedProperties().stream().anyMatch(BeanValidation::hasGroups);
  }

  private static boolean hasGroups(ElementDescriptor element) {
    return element.getConstraintDescriptors().stream()
            .anyMatch(constraint -> !constraint.getGroups().contains(Default.class))
        || (element instanceof ContainerDescriptor container
            && container.getConstrainedContainerElementTypes().stream()
                .anyMatch(BeanValidation::hasGroups));
  }

  private void visit(Object value, String pointer) {
    if (errors.size() > limit || value instanceof JsonValue) {
      return;
    }
    if (value instanceof Record) {
      errors.addAll(validate(value, pointer));
      for (JsonComponent member : JsonComponent.of(value.getClass())) {
        member.valueIn(value).ifPresent(each -> visit(each, pointer + member.step()));
      }
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresent(each -> visit(each, pointer));
    } else if (value instanceof List<?> list) {
      int index = 0;
      for (Object item : list) {
        visit(item, pointer + "/" + index++);
      }
    } else if (value instanceof Set<?> set) {
      set.forEach(item -> visit(item, pointer + "/*"));
    } else if (value instanceof Map<?, ?> map) {
      map.values().forEach(item -> visit(item, pointer + "/*"));
    }
  }

  private static List<Violation> validate(Object record, String pointer) {
    try {
      return VALIDATOR.validate(record).stream()
          .map(each -> error(pointer + step(record, each), each.getConstraintDescriptor()))
          .distinct()
          .sorted(Comparator.comparing(Violation::pointer).thenComparing(Violation::message))
          .toList();
    } catch (ValidationException e) {
      // Reject the answer, and leave out the cause, whose message may quote it.
      String name = record.getClass().getSimpleName();
      return List.of(error(pointer, name, "a constraint of " + name + " failed to run"));
    }
  }

  /** Only a member's own name is taken from the path: the rest may hold keys, which are data. */
  private static String step(Object record, ConstraintViolation<?> violation) {
    String name = violation.getPropertyPath().iterator().next().getName();
    return JsonComponent.of(record.getClass()).stream()
        .filter(member -> member.field().getName().equals(name))
        .map(JsonComponent::step)
        .findFirst()
        .orElse("");
  }

  /** The message comes from the annotation, since a validator may build its own from the value. */
  private static Violation error(String pointer, ConstraintDescriptor<?> constraint) {
    String name = constraint.getAnnotation().annotationType().getSimpleName();
    String template = constraint.getMessageTemplate();
    return error(pointer, name, template.contains("{") ? "must satisfy @" + name : template);
  }

  private static Violation error(String pointer, String rule, String message) {
    return new Violation(Code.BUSINESS_RULE, pointer, null, null, null, rule, message);
  }

  /** Keeps an answer's text away from the expression language. */
  private static final class NoInterpolation implements MessageInterpolator {
    @Override
    public String interpolate(String template, Context context) {
      return template;
    }

    @Override
    public String interpolate(String template, Context context, Locale locale) {
      return template;
    }
  }

  /** Each nested record is visited here, once, whether or not it is marked Valid. */
  private static final class NoCascade implements TraversableResolver {
    @Override
    public boolean isReachable(
        Object bean, Path.Node property, Class<?> root, Path path, ElementType element) {
      return true;
    }

    @Override
    public boolean isCascadable(
        Object bean, Path.Node property, Class<?> root, Path path, ElementType element) {
      return false;
    }
  }
}
