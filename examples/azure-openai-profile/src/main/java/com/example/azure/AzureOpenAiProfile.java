package com.example.azure;

import static dev.tenon.api.Evidence.DOCUMENTED;
import static dev.tenon.api.Evidence.INFERRED;

import dev.tenon.api.Change;
import dev.tenon.api.Source;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.Trait;
import dev.tenon.spi.Translation;
import dev.tenon.spi.VendorProfile;
import java.time.LocalDate;
import java.util.List;

/** Strict Chat Completions tools on Azure OpenAI. No rule was checked against the live API. */
public final class AzureOpenAiProfile implements VendorProfile {
  private static final LocalDate READ = LocalDate.of(2027, 1, 2);
  private static final Source GUIDE =
      new Source(
          "https://github.com/MicrosoftDocs/azure-ai-docs",
          "how-to-structured-outputs-content.md at 421dfa9",
          LocalDate.of(2026, 3, 19));
  private static final Source TOOLS =
      new Source(
          "https://learn.microsoft.com/en-us/azure/foundry/openai/how-to/function-calling",
          "Function calling",
          READ);

  /** A trait that the engine does not know, so {@link #compile} applies it. */
  private static final Trait<Integer> DESCRIPTION = new Trait<>("description", Integer.MAX_VALUE);

  private static final List<Rule<?>> JANUARY_2027 =
      List.of(
          Trait.KEYWORDS.is(List.of(), "No bounds, patterns or formats.", DOCUMENTED, GUIDE),
          Trait.OBJECT_ROOT.is(true, "The root is an object.", DOCUMENTED, GUIDE),
          Trait.CLOSED_OBJECTS.is(true, "Every object is closed.", DOCUMENTED, GUIDE),
          Trait.ALL_REQUIRED.is(true, "Every property is required.", DOCUMENTED, GUIDE),
          Trait.MAX_DEPTH.is(5, "Up to 5 levels of nesting.", DOCUMENTED, GUIDE),
          Trait.MAX_PROPERTIES.is(100, "Up to 100 properties.", DOCUMENTED, GUIDE),
          Trait.TYPED_VALUES.is(true, "Every value has a type, as for OpenAI.", INFERRED, GUIDE),
          Trait.BARE_REFS.is(true, "A $ref stands alone, as for OpenAI.", INFERRED, GUIDE),
          Trait.TOOL_NAMES.is(new Trait.Names("-", false, 64), "OpenAI's names.", INFERRED, GUIDE),
          DESCRIPTION.is(
              1024, "A tool's description has up to 1,024 characters.", DOCUMENTED, TOOLS));

  @Override
  public String id() {
    return "azure-openai";
  }

  @Override
  public String vendor() {
    return "Azure OpenAI";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(new Revision("2027-01-02", READ, JANUARY_2027));
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation lowered = context.lower();
    var function = context.named().add("parameters", lowered.schema()).add("strict", true);
    String text = context.contract().description();
    int limit = context.revision().get(DESCRIPTION);
    if (text != null && text.codePointCount(0, text.length()) > limit) {
      function.add("description", text.substring(0, text.offsetByCodePoints(0, limit)));
      String cut = "the tool's description is cut to " + limit + " characters";
      lowered = lowered.and(List.of(new Change("", DESCRIPTION.id(), Change.Effect.RELAXED, cut)));
    }
    var tool = context.json().createObjectBuilder().add("type", "function");
    tool.add("function", function);
    return new Compiled(lowered, context.json().createObjectBuilder().add("tool", tool).build());
  }
}
