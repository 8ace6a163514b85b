package dev.tenon.types;

import static dev.tenon.types.Refusal.require;

import dev.tenon.api.Code;
import dev.tenon.api.Pointers;
import dev.tenon.api.Violation;
import jakarta.validation.Constraint;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.ElementKind;
import jakarta.validation.MessageInterpolator;
import jakarta.validation.NoProviderFoundException;
import jakarta.validation.Path;
import jakarta.validation.TraversableResolver;
import jakarta.validation.UnexpectedTypeException;
import jakarta.validation.Validation;
import jakarta.validation.ValidationException;
import jakarta.validation.Validator;
import jakarta.validation.groups.Default;
import jakarta.validation.metadata.BeanDescriptor;
import jakarta.validation.metadata.ConstraintDescriptor;
import jakarta.validation.metadata.ContainerDescriptor;
import jakarta.validation.metadata.ElementDescriptor;
import jakarta.validation.metadata.ExecutableDescriptor;
import jakarta.validation.metadata.PropertyDescriptor;
import jakarta.validation.valueextraction.ExtractedValue;
import jakarta.validation.valueextraction.UnwrapByDefault;
import jakarta.validation.valueextraction.ValueExtractor;
import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;
import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs Jakarta Validation on each object as it is bound, for what the schema could not say. */
final class BeanValidation {
  /** The application's own, so that the two cannot clash; null if it has none. */
  private static final @Nullable Validator VALIDATOR = provided();

  private static final String NEEDS_PROVIDER =
      "has constraints, which need a Jakarta Validation provider; add org.hibernate.validator:hibernate-validator";

  private final List<Violation> errors = new ArrayList<>();
  private final int limit;

  /** The search ends once there are more errors than the limit. */
  BeanValidation(int limit) {
    this.limit = limit;
  }

  private static @Nullable Validator provided() {
    try {
      return Validation.byDefaultProvider()
          .configure()
          .messageInterpolator(new NoInterpolation())
          .traversableResolver(new NoCascade())
          .addValueExtractor(new PresentValue())
          .buildValidatorFactory()
          .getValidator();
    } catch (NoProviderFoundException e) {
      return null;
    }
  }

  List<Violation> errors() {
    return errors;
  }

  /** Refuses the constraints that would never be checked, or that no value could satisfy. */
  static void checkClass(Class<?> type) {
    String at = type.getSimpleName();
    if (VALIDATOR == null) {
      require(!hasConstraints(type), at, NEEDS_PROVIDER);
      return;
    }
    try {
      BeanDescriptor bean = VALIDATOR.getConstraintsForClass(type);
      checkGroups(bean, at);
      for (PropertyDescriptor property : bean.getConstrainedProperties()) {
        checkGroups(property, at);
        checkFit(VALIDATOR, type, property.getPropertyName());
      }
    } catch (ValidationException e) {
      throw new IllegalArgumentException(
          at + " has a constraint that cannot run: " + e.getMessage(), e);
    }
  }

  private static void checkFit(Validator validator, Class<?> type, String property) {
    try {
      validator.validateValue(type, property, null);
    } catch (UnexpectedTypeException e) {
      throw e;
    } catch (ValidationException ignored) {
      // A validator need not take null, which the schema may rule out.
    }
  }

  static void checkParameters(Executable executable, String at) {
    if (VALIDATOR == null) {
      require(!hasConstraints(executable), at, NEEDS_PROVIDER);
      return;
    }
    BeanDescriptor bean = VALIDATOR.getConstraintsForClass(executable.getDeclaringClass());
    Class<?>[] types = executable.getParameterTypes();
    if (Modifier.isStatic(executable.getModifiers())) {
      require(
          !hasConstraints(executable),
          at,
          "has constraints on the parameters of a static method, which Jakarta Validation does not check");
      return;
    }
    ExecutableDescriptor descriptor =
        executable instanceof Method
            ? bean.getConstraintsForMethod(executable.getName(), types)
            : bean.getConstraintsForConstructor(types);
    if (descriptor != null) {
      descriptor.getParameterDescriptors().forEach(each -> checkGroups(each, at));
    }
  }

  private static boolean hasConstraints(Class<?> type) {
    return isConstrained(type)
        || Stream.of(type.getDeclaredFields())
            .anyMatch(each -> isConstrained(each) || isConstrained(each.getAnnotatedType()))
        || Stream.of(type.getDeclaredMethods())
            .anyMatch(each -> isConstrained(each) || isConstrained(each.getAnnotatedReturnType()))
        || Stream.of(type.getDeclaredConstructors()).anyMatch(BeanValidation::hasConstraints)
        || Stream.concat(
                Stream.ofNullable(type.getSuperclass()), Stream.<Class<?>>of(type.getInterfaces()))
            .anyMatch(BeanValidation::hasConstraints);
  }

  private static boolean hasConstraints(Executable executable) {
    return Stream.of(executable.getParameters())
        .anyMatch(each -> isConstrained(each.getAnnotatedType()) || isConstrained(each));
  }

  private static boolean isConstrained(AnnotatedElement element) {
    return Stream.of(element.getAnnotations())
            .map(Annotation::annotationType)
            // A repeated constraint stands in a list annotation that is declared inside it.
            .flatMap(
                type -> Stream.concat(Stream.of(type), Stream.ofNullable(type.getDeclaringClass())))
            .anyMatch(type -> type.isAnnotationPresent(Constraint.class))
        || (element instanceof AnnotatedParameterizedType generic
            && Stream.of(generic.getAnnotatedActualTypeArguments())
                .anyMatch(BeanValidation::isConstrained));
  }

  private static void checkGroups(ElementDescriptor element, String at) {
    require(
        element.getConstraintDescriptors().stream()
            .allMatch(constraint -> constraint.getGroups().contains(Default.class)),
        at,
        "has a constraint outside the default group, which would never be checked");
    if (element instanceof ContainerDescriptor container) {
      container.getConstrainedContainerElementTypes().forEach(each -> checkGroups(each, at));
    }
  }

  /**
   * Only a member's own name is taken from a path: the rest may hold keys, which are data.
   *
   * @param names the JSON names of members, by their Java names
   * @param leftOut the fields that a model cannot set, and so cannot be blamed for leaving unset
   */
  void bean(Object bean, Map<String, String> names, Set<String> leftOut, String pointer) {
    if (VALIDATOR == null) {
      return;
    }
    run(
        bean.getClass().getSimpleName(),
        pointer,
        () -> {
          for (ConstraintViolation<?> each : VALIDATOR.validate(bean)) {
            String name = String.valueOf(each.getPropertyPath().iterator().next().getName());
            if (!leftOut.contains(name) || !isUnset(each.getInvalidValue())) {
              add(pointer, names.get(name), each.getConstraintDescriptor());
            }
          }
        });
  }

  private static boolean isUnset(@Nullable Object value) {
    return value == null
        || value.equals(
            ObjectMappings.absent(MethodType.methodType(value.getClass()).unwrap().returnType()));
  }

  /** A parameter that a model cannot set has null among the names. */
  void parameters(
      @Nullable Object target,
      Executable executable,
      @Nullable Object[] arguments,
      List<@Nullable String> names,
      String pointer) {
    if (VALIDATOR == null || Modifier.isStatic(executable.getModifiers())) {
      return;
    }
    run(
        executable.getDeclaringClass().getSimpleName(),
        pointer,
        () -> {
          Set<? extends ConstraintViolation<?>> found =
              executable instanceof Constructor<?> constructor
                  ? VALIDATOR.forExecutables().validateConstructorParameters(constructor, arguments)
                  : VALIDATOR
                      .forExecutables()
                      .validateParameters(target, (Method) executable, arguments);
          for (ConstraintViolation<?> each : found) {
            List<Path.Node> path = new ArrayList<>();
            each.getPropertyPath().forEach(path::add);
            if (path.get(1).getKind() != ElementKind.PARAMETER) {
              add(pointer, null, each.getConstraintDescriptor());
              continue;
            }
            String name = names.get(path.get(1).as(Path.ParameterNode.class).getParameterIndex());
            if (name != null) {
              add(pointer, name, each.getConstraintDescriptor());
            }
          }
        });
  }

  private void run(String owner, String pointer, Runnable validation) {
    if (errors.size() > limit) {
      return;
    }
    int start = errors.size();
    try {
      validation.run();
    } catch (ValidationException e) {
      // Reject the answer, and leave out the cause, whose message may quote it.
      add(pointer, owner, "a constraint of " + owner + " failed to run");
    }
    errors
        .subList(start, errors.size())
        .sort(Comparator.comparing(Violation::pointer).thenComparing(Violation::message));
  }

  /** The message comes from the annotation, since a validator may build its own from the value. */
  private void add(String pointer, @Nullable String member, ConstraintDescriptor<?> constraint) {
    String name = constraint.getAnnotation().annotationType().getSimpleName();
    String template = constraint.getMessageTemplate();
    add(
        member == null ? pointer : Pointers.child(pointer, member),
        name,
        template.contains("{") ? "must satisfy @" + name : template);
  }

  private void add(String pointer, String rule, String message) {
    Violation error = new Violation(Code.BUSINESS_RULE, pointer, null, null, null, rule, message);
    if (!errors.contains(error)) {
      errors.add(error);
    }
  }

  /** A constraint on an Optional, or inside one, is about its value, if it has one. */
  @UnwrapByDefault
  private static final class PresentValue implements ValueExtractor<Optional<@ExtractedValue ?>> {
    @Override
    public void extractValues(Optional<?> optional, ValueReceiver receiver) {
      optional.ifPresent(value -> receiver.value(null, value));
    }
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

  /** Each nested object is checked when it is bound, once, whether or not it is marked Valid. */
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
