package dev.tenon.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import jakarta.json.JsonValue;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictJsonTest {
  @Test
  void aVerdictHasTheTextThatJsonbGivesIt() throws Exception {
    JsonValue tree =
        Tenon.builder()
            .onlyPlugins()
            .build()
            .parse(JsonValues.utf8("{\"a\":[1.50,null,\"é\\n\"]}"));
    Violation full = new Violation(Code.BUSINESS_RULE, "/a", "type", "/b", "c", "d", "e\"");
    Violation bare = new Violation(Code.INVALID_JSON, "", "f");
    Verdict.Provenance source = new Verdict.Provenance("g", 1, 2, "ab");
    Jsonb jsonb = JsonbBuilder.create();
    for (Verdict verdict :
        List.of(
            Verdict.Accepted.PLAIN,
            new Verdict.Accepted(JsonValue.NULL, List.of()),
            new Verdict.Accepted(tree, List.of(new Verdict.Repair("/a", "array"))),
            new Verdict.Rejected(bare),
            new Verdict.Rejected(
                List.of(full, bare), true, Verdict.Stage.SOURCE, tree, tree.asJsonObject()),
            new Verdict.Migrated(tree, source, true, JsonValues.array(List.of(tree))))) {
      assertEquals(jsonb.toJson(verdict), JsonValues.text(verdict.toJson()));
    }
    jsonb.close();
  }
}
