package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static dev.tenon.fuzz.Library.require;
import static dev.tenon.fuzz.Library.unlessRefused;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Pointers;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;

/** JSON Pointers: by themselves, in references, in errors and for host-filled members. */
record PointerTarget(String name) implements Target {

  /** Mostly a pointer. */
  static String pointer(Dice dice) {
    return dice.oneIn(12)
        ? ""
        : dice.joined(
            dice.oneIn(2) ? 1 : 3,
            () ->
                dice.oneIn(20)
                    ? dice.word("~ ~2 / % %2 %C3 %7E1 # ? + /01 /99999999999")
                    : Pointers.child("", dice.name()));
  }

  @Override
  public JsonObject input(Dice dice, Seeds seeds) {
    return Trees.object().add("pointer", pointer(dice)).build();
  }

  @Override
  public boolean check(JsonObject input) {
    String pointer = input.getString("pointer");
    unlessRefused(
        () -> TENON.admit(referring(pointer, Library.json("{'a':{'b':[true,{}]},'':{}}"))));
    Optional<List<String>> tokens = Pointers.parse(pointer);
    if (tokens.isEmpty() || pointer.isEmpty()) {
      return false;
    }
    require(
        tokens.get().stream().reduce("", Pointers::child).equals(pointer),
        "a pointer is not written as it was read");
    JsonValue instance = Trees.string("x");
    JsonValue schema = Library.json("{'type':'null'}");
    JsonValue definitions = schema;
    for (int index = tokens.get().size() - 1; index >= 0; index--) {
      String token = tokens.get().get(index);
      instance = Trees.object().add(token, instance).build();
      definitions = Trees.object().add(token, definitions).build();
      schema = Trees.object().add("properties", Trees.object().add(token, schema)).build();
    }
    JsonObject contract = Trees.object().add("name", "t").add("schema", schema).build();
    require(rejectsAt(pointer, contract, instance), "an error points elsewhere");
    require(
        rejectsAt(
            pointer,
            EditedCopies.with(contract, "hostFilled", Trees.strings(List.of(pointer))),
            instance),
        "a host-filled member is sought elsewhere");
    require(
        rejectsAt(
            "",
            referring(
                URLEncoder.encode(pointer, UTF_8).replace("+", "%20").replace("%2F", "/"),
                definitions),
            instance),
        "a reference leads elsewhere");
    return true;
  }

  private static JsonValue referring(String fragment, JsonValue definitions) {
    return Trees.object()
        .add("name", "t")
        .add("schema", Trees.object().add("$ref", "#/other" + fragment).add("other", definitions))
        .build();
  }

  private static boolean rejectsAt(String pointer, JsonValue contract, JsonValue instance) {
    return TENON.admit(contract).validate(instance, ValidateOptions.DEFAULTS)
            instanceof Verdict.Rejected rejected
        && rejected.getPointer().equals(pointer);
  }
}
