package dev.tenon.engine;

import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonPlugin;
import dev.tenon.api.TenonProvider;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Connects the static methods of the API to the engine. */
public final class EngineProvider implements TenonProvider {
  @Override
  public Tenon create(
      Limits limits, @Nullable List<TenonPlugin> plugins, @Nullable Path folder, int staleDays) {
    return new Engine(
        limits, Plugins.load(plugins, folder).staleAfter(staleDays, Clock.systemUTC()));
  }

  @Override
  public byte[] write(JsonValue value) {
    return JsonWriter.bytes(value);
  }

  @Override
  public @Nullable Map<String, byte[]> memberTexts(byte[] json, Limits limits) {
    return SourceReader.memberTexts(json, limits);
  }

  @Override
  public Optional<String> nearestName(String word, Collection<String> names) {
    return Spelling.nearest(word, names);
  }
}
