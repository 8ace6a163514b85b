package dev.tenon.server.rest;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenon.api.TenonException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.UriInfo;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MalformedUrlFilterTest {
  @Test
  void aMalformedHostIsRefusedEvenWithAPlainPath() {
    Map<String, String> parts = Map.of("getServerName", "a|b", "getRequestURI", "/contracts");
    MalformedUrlFilter filter = new MalformedUrlFilter();
    filter.http =
        fake(HttpServletRequest.class, (self, method, none) -> parts.get(method.getName()));
    UriInfo uri = fake(UriInfo.class, (self, method, none) -> URI.create("http://a|b/contracts"));
    ContainerRequestContext request =
        fake(ContainerRequestContext.class, (self, method, none) -> uri);
    assertThrows(TenonException.class, () -> filter.filter(request));
  }

  private static <T> T fake(Class<T> type, InvocationHandler answer) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answer));
  }
}
