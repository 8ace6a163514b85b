package dev.tenon.types;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Tenon;
import jakarta.validation.constraints.Size;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** An application that has no Jakarta Validation provider. */
class WithoutProviderTest {
  public record Plain(String name) {}

  public record Constrained(List<@Size(min = 1) @Size(max = 3) String> names) {}

  /** Runs in the loader that lacks the provider. */
  public static final class Application implements Function<Class<?>, String> {
    @Override
    public String apply(Class<?> type) {
      Tenon tenon = Tenon.builder().build();
      try {
        return TypedContract.of(tenon, type).document().toString();
      } catch (IllegalArgumentException e) {
        return e.getMessage();
      }
    }
  }

  @Test
  @SuppressWarnings("unchecked")
  void onlyConstraintsNeedOne() throws Exception {
    List<URL> jars = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.contains("hibernate-validator")) {
        jars.add(Path.of(entry).toUri().toURL());
      }
    }
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      var application =
          (Function<Class<?>, String>)
              loader.loadClass(Application.class.getName()).getConstructor().newInstance();
      assertTrue(application.apply(loader.loadClass(Plain.class.getName())).contains("\"name\""));
      assertTrue(
          application
              .apply(loader.loadClass(Constrained.class.getName()))
              .contains("need a Jakarta Validation provider"));
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }
}
