package dev.tenon.it.server;

import dev.tenon.spi.Codec;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Translation;
import jakarta.json.JsonObject;
import java.util.List;

/** A plugin that does what the contract's name says: throw, write nonsense, or load a class. */
public class UnrulyProfile extends FaultyProfile {
  @Override
  public String id() {
    return "unruly";
  }

  @Override
  public Compiled compile(CompileContext context) {
    String name = context.contract().name();
    if (name.equals("throw")) {
      return super.compile(context);
    }
    JsonObject schema =
        context
            .json()
            .createObjectBuilder()
            .add("type", name.equals("nonsense") ? "thing" : "object")
            .build();
    return new Compiled(
        new Translation(schema, List.of(), Codec.IDENTITY),
        context
            .json()
            .createObjectBuilder()
            .add("tool", context.named().add("visible", isVisible(name)))
            .build());
  }

  private static boolean isVisible(String type) {
    try {
      Class.forName(type);
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
