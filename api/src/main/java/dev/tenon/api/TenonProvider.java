package dev.tenon.api;

import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code tenon-engine} implements, so that callers need it only at run time. Internal. */
public interface TenonProvider {
  /** Takes null for the plugins on the class path, and null for no folder. */
  Tenon create(
      Limits limits, @Nullable List<TenonPlugin> plugins, @Nullable Path folder, int staleDays);

  byte[] write(JsonValue value);

  @Nullable Map<String, byte[]> memberTexts(byte[] json, Limits limits);

  Optional<String> nearestName(String word, Collection<String> names);
}
