package dev.tenon.types;

/** Names a generic type: {@code new TypeToken<Page<User>>() {}}. */
public abstract class TypeToken<T> {
  protected TypeToken() {}
}
