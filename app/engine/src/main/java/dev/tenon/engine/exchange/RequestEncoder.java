package dev.tenon.engine.exchange;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.SentTool;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a protocol, on its second pass over a request, each part in the vendor's shape. */
record RequestEncoder(CompiledTools tools, ValidateOptions options, JsonReader reader)
    implements RequestParts {
  @Override
  public Optional<SentTool> tool(String group, JsonObject definition, boolean wantsStrict) {
    return tools.byOwnName(group, definition.getString("name", "")).map(CompiledTools.Tool::sent);
  }

  @Override
  public Optional<SentTool> format(JsonValue schema) {
    return Optional.ofNullable(tools.format()).map(CompiledTools.Tool::sent);
  }

  @Override
  public void builtIn(String name) {}

  @Override
  public void unlistedTools() {}

  @Override
  public String name(String group, String ownName) {
    return tools.byOwnName(group, ownName).map(tool -> tool.sent().name()).orElse(ownName);
  }

  @Override
  public Optional<JsonValue> arguments(String group, String ownName, String arguments) {
    return tools.byOwnName(group, ownName).map(tool -> encoded(tool.contract(), arguments));
  }

  private @Nullable JsonValue encoded(AdmittedContract contract, String arguments) {
    try {
      return contract.encode(reader.read(arguments), options) instanceof Verdict.Accepted fits
          ? fits.instance()
          : null;
    } catch (TenonException e) {
      // What the client once had is history, whether or not it can be read.
      return null;
    }
  }
}
