package dev.tenon.profile.draft;

import static dev.tenon.api.Evidence.DOCUMENTED;

import dev.tenon.api.Side;
import dev.tenon.api.Source;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.CompileContext.Root;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import dev.tenon.spi.Translation;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObjectBuilder;
import java.time.LocalDate;
import java.util.List;

/** Plain JSON Schema: any supported dialect in, one self-contained Draft 2020-12 schema out. */
public final class Draft202012Profile implements VendorProfile {
  private static final Revision JANUARY_2027 =
      new Revision(
          "2027-01-02",
          LocalDate.of(2027, 1, 2),
          List.of(
              Trait.BUNDLED.is(
                  true,
                  "A schema declares Draft 2020-12 and uses only that draft's spellings. A"
                      + " validator need not fetch other documents, nor check \"format\".",
                  DOCUMENTED,
                  new Source(
                      "https://json-schema.org/draft/2020-12",
                      "JSON Schema Draft 2020-12",
                      LocalDate.of(2022, 6, 16)))));

  @Override
  public String id() {
    return "draft-2020-12";
  }

  @Override
  public String vendor() {
    return "JSON Schema";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation input = context.bundle(Side.INPUT, Root.ANY);
    JsonObjectBuilder tool = context.named().add("schema", input.schema());
    Translation output = null;
    if (context.contract().outputSchema() != null) {
      output = context.bundle(Side.OUTPUT, Root.ANY);
      tool.add("outputSchema", output.schema());
    }
    return new Compiled(
        input, context.json().createObjectBuilder().add("tool", tool).build(), output);
  }
}
