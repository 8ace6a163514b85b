package dev.tenon.api;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who asked, as the host knows it. Business rules see this, and no instance can influence it. */
public interface Caller {
  /** Nobody in particular, with an empty request id. */
  Caller ANONYMOUS = of(null, Set.of(), "");

  static Caller of(@Nullable String name, Set<String> roles, String requestId) {
    Set<String> held = Set.copyOf(roles);
    return new Caller() {
      @Override
      public Optional<String> name() {
        return Optional.ofNullable(name);
      }

      @Override
      public boolean hasRole(String role) {
        return held.contains(role);
      }

      @Override
      public String requestId() {
        return requestId;
      }
    };
  }

  /** The authenticated name, if the host authenticates. */
  Optional<String> name();

  boolean hasRole(String role);

  String requestId();
}
