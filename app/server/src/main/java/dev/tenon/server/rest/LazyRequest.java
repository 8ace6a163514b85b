package dev.tenon.server.rest;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.Verdict;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A request whose members are read only when they are asked for, so that a known contract is never
 * read, and an instance is judged from its text.
 */
final class LazyRequest {
  private final Tenon tenon;
  private final byte[] body;
  private final Members members;

  /** This is null if the body had to be parsed whole. */
  private final @Nullable Map<String, byte[]> texts;

  LazyRequest(Tenon tenon, byte[] body, @Nullable Map<String, byte[]> texts, List<String> known) {
    this.tenon = tenon;
    this.body = body;
    this.texts = texts;
    this.members =
        texts == null
            ? new Members(tenon.parse(body), known)
            : new Members(texts.keySet(), name -> read(texts.get(name)), known);
  }

  private @Nullable JsonValue read(byte @Nullable [] text) {
    return text == null ? null : tenon.parse(text);
  }

  Members members() {
    return members;
  }

  /** Finds the contract now, and admits it when the function is applied. */
  Function<ContractResolver, AdmittedContract> contract() {
    byte[] text = texts == null ? null : texts.get("contract");
    if (text != null && text[0] == '{') {
      return contracts -> contracts.admit(text);
    }
    JsonValue contract = members.required("contract");
    return contracts -> contracts.admit(contract);
  }

  /** The text of the tool set, or null if the request is about one contract. */
  byte @Nullable [] contracts() {
    byte[] text = texts == null ? null : texts.get("contracts");
    if (text == null || (text[0] != '[' && text[0] != '{')) {
      JsonValue tools = members.optional("contracts");
      text = tools == null ? null : JsonValues.bytes(tools);
    }
    if (text != null && members.optional("contract") != null) {
      throw Members.notBoth("contract", "contracts");
    }
    return text;
  }

  /** Judges the instance, which is sent as a value or as text. */
  Verdict judge(Function<byte[], Verdict> validation) {
    String text = members.text("instanceText");
    if (text == null) {
      return unlessMalformed(validation.apply(instance()), tenon, body);
    }
    if (members.has("instance")) {
      throw Members.notBoth("instance", "instanceText");
    }
    return validation.apply(JsonValues.utf8(text));
  }

  private byte[] instance() {
    byte[] text = texts == null ? null : texts.get("instance");
    return text == null ? JsonValues.bytes(members.instance()) : text;
  }

  /** Returns the verdict on a part of a body, unless it shows that the body is not JSON. */
  static Verdict unlessMalformed(Verdict verdict, Tenon tenon, byte[] body) {
    if (verdict instanceof Verdict.Rejected rejected && rejected.getCode() == Code.INVALID_JSON) {
      // Like any other body that is not JSON, it gets the reader's problem.
      JsonValue unused = tenon.parse(body);
    }
    return verdict;
  }
}
