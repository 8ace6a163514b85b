package dev.tenon.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of docs/java-and-typescript.md. */
class ManualTest {
  private static final Path TYPESCRIPT = Path.of("../../examples/typescript");
  private static final Path HERE = Path.of("src/test/java/dev/tenon/types");

  private final String arguments =
      "{\"max_budget\": 49.90, \"interests\": [\"tea\"], \"neededBy\": null}";

  @Test
  void aRecordIsAContract() {
    Tenon tenon = Tenon.builder().build();
    TypedContract<SuggestGifts> gifts = TypedContract.of(tenon, SuggestGifts.class);
    CompileResult tool = gifts.admitted().compile("openai-strict");

    ValidateOptions options = ValidateOptions.DEFAULTS.withProfile("openai-strict");
    Answer<SuggestGifts> answer = gifts.read(arguments, options.withBinding(tool.binding()));

    assertEquals(
        new Answer.Accepted<>(
            new SuggestGifts(new BigDecimal("49.90"), List.of("tea"), Optional.empty())),
        answer);
    assertEquals("suggest_gifts", gifts.document().getString("name"));
  }

  @Test
  void zodsOutputIsAContract() throws IOException {
    Tenon tenon = Tenon.builder().build();
    AdmittedContract gifts =
        tenon.admit(tenon.parse(Files.readAllBytes(TYPESCRIPT.resolve("suggest_gifts.json"))));
    assertTrue(gifts.compile("openai-strict").schema().toString().contains("In euros."));
    ValidateOptions options = ValidateOptions.DEFAULTS.withProfile("openai-strict");
    Verdict good = gifts.validate(arguments.getBytes(StandardCharsets.UTF_8), options);
    assertFalse(((Verdict.Accepted) good).instance().asJsonObject().containsKey("neededBy"));
    Verdict bad =
        gifts.validate(arguments.replace("49.90", "0").getBytes(StandardCharsets.UTF_8), options);
    assertEquals("/max_budget", ((Verdict.Rejected) bad).getPointer());
  }

  @Test
  void theManualShowsThisCode() throws IOException {
    String sources =
        Files.readString(HERE.resolve("SuggestGifts.java"))
            + Files.readString(HERE.resolve("ManualTest.java"))
            + Files.readString(TYPESCRIPT.resolve("gifts.mjs"));
    List<String> blocks =
        Pattern.compile("(?s)```(?:java|js)\n(.*?)```")
            .matcher(Files.readString(Path.of("../../docs/java-and-typescript.md")))
            .results()
            .map(block -> block.group(1).replaceAll("\\s", ""))
            .toList();
    assertEquals(3, blocks.size());
    blocks.forEach(block -> assertTrue(sources.replaceAll("\\s", "").contains(block), block));
  }
}
