package com.example.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import java.io.PrintStream;

/** Compiles a contract for one vendor, then decodes and checks an answer in that vendor's shape. */
public final class Example {
  private static final String CONTRACT =
      """
      {"name": "book_table", "description": "Books a table for tonight.",
       "schema": {"type": "object", "required": ["guests"], "additionalProperties": false,
         "properties": {"guests": {"type": "integer", "minimum": 1, "maximum": 8},
                        "note": {"type": "string"}}}}
      """;

  private Example() {}

  public static void main(String[] arguments) {
    run("{\"guests\": 4, \"note\": null}".getBytes(UTF_8), System.out);
  }

  static void run(byte[] answer, PrintStream out) {
    Tenon tenon = Tenon.builder().build();
    AdmittedContract contract = tenon.admit(tenon.parse(CONTRACT.getBytes(UTF_8)));
    JsonObject tool = contract.compile("openai-strict").envelopes().getJsonObject("tool");
    ValidateOptions options = ValidateOptions.DEFAULTS.withProfile("openai-strict");
    Verdict verdict = contract.validate(answer, options);

    out.println("Send: " + tool);
    if (verdict instanceof Verdict.Accepted accepted) {
      out.println("Use: " + accepted.instance());
    } else if (verdict instanceof Verdict.Rejected rejected) {
      rejected.errors().forEach(error -> out.println(error.pointer() + " " + error.message()));
    }
  }
}
