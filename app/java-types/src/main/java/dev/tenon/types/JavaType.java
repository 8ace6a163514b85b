package dev.tenon.types;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One use of a type, with its variables resolved. An array's one argument is its item type. */
record JavaType(Class<?> raw, List<JavaType> arguments, List<Annotation> annotations) {
  static JavaType of(Class<?> raw) {
    return new JavaType(raw, List.of(), List.of());
  }

  static JavaType of(AnnotatedType use, Map<Type, JavaType> variables, String at) {
    List<Annotation> annotations = List.of(use.getAnnotations());
    if (use instanceof AnnotatedArrayType array) {
      // Java puts a member's annotations on the item type too, where they are not meant.
      JavaType item = of(array.getAnnotatedGenericComponentType(), variables, at).with(List.of());
      return new JavaType(item.raw.arrayType(), List.of(item), annotations);
    }
    if (use instanceof AnnotatedParameterizedType generic) {
      return new JavaType(
          (Class<?>) ((ParameterizedType) use.getType()).getRawType(),
          Stream.of(generic.getAnnotatedActualTypeArguments())
              .map(each -> of(each, variables, at))
              .toList(),
          annotations);
    }
    if (use instanceof AnnotatedWildcardType wildcard) {
      return of(wildcard.getAnnotatedUpperBounds()[0], variables, at);
    }
    JavaType known =
        use.getType() instanceof Class<?> plain ? of(plain) : variables.get(use.getType());
    if (known == null) {
      throw Refusal.of(at, "must have a concrete type");
    }
    return known.with(Stream.concat(known.annotations.stream(), annotations.stream()).toList());
  }

  JavaType with(List<Annotation> annotations) {
    return new JavaType(raw, arguments, annotations);
  }

  int depth() {
    return 1 + arguments.stream().mapToInt(JavaType::depth).max().orElse(0);
  }

  /** What the variables of this type and of its supertypes stand for. */
  Map<Type, JavaType> variables() {
    Map<Type, JavaType> variables = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      variables.put(raw.getTypeParameters()[i], arguments.get(i));
    }
    if (arguments.size() == raw.getTypeParameters().length) {
      supertypes(raw)
          .forEach(each -> variables.putAll(of(each, variables, raw.getSimpleName()).variables()));
    }
    return variables;
  }

  /** A subtype, with the arguments that it passes on to this type. */
  JavaType narrowedTo(Class<?> subtype) {
    if (subtype == raw) {
      return this;
    }
    Map<Type, JavaType> passed = new HashMap<>();
    for (AnnotatedType each : supertypes(subtype).toList()) {
      if (each.getType() instanceof ParameterizedType generic && generic.getRawType().equals(raw)) {
        for (int i = 0; i < arguments.size(); i++) {
          passed.put(generic.getActualTypeArguments()[i], arguments.get(i));
        }
      }
    }
    return new JavaType(
        subtype,
        Stream.of(subtype.getTypeParameters())
            .flatMap(each -> Stream.ofNullable(passed.get(each)))
            .toList(),
        List.of());
  }

  private static Stream<AnnotatedType> supertypes(Class<?> type) {
    return Stream.concat(
        Stream.ofNullable(type.getAnnotatedSuperclass()), Stream.of(type.getAnnotatedInterfaces()));
  }

  /** A class and its supertypes, without the platform's. Classes come before interfaces. */
  static List<Class<?>> hierarchy(Class<?> type) {
    Set<Class<?>> all = new LinkedHashSet<>();
    if (!isPlatform(type)) {
      all.add(type);
      Stream.concat(
              Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
          .forEach(each -> all.addAll(hierarchy(each)));
    }
    return all.stream().sorted(Comparator.comparing(Class::isInterface)).toList();
  }

  /** Whether the class is the JDK's or a JSON library's, whose members are not its JSON. */
  static boolean isPlatform(Class<?> type) {
    return type.isPrimitive()
        || Stream.of("java.", "javax.", "jakarta.").anyMatch(type.getName()::startsWith)
        || JsonAnnotations.isOfJsonLibrary(type);
  }
}
