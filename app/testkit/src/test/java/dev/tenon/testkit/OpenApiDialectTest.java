package dev.tenon.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.ValidateOptions;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.ToolForm;
import dev.tenon.spi.Trait;
import dev.tenon.spi.Translation;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonValue;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A vendor team's dialect with no references, {@code nullable}, upper-case types and its own form.
 */
class OpenApiDialectTest extends ProfileSuite {
  private static final Revision REVISION =
      new Revision(
          "1",
          FakeProfile.READ,
          List.of(
              FakeProfile.rule(Trait.KEYWORDS, List.of("minimum", "maximum"), FakeProfile.GUIDE),
              FakeProfile.rule(Trait.OBJECT_ROOT, true, FakeProfile.GUIDE),
              FakeProfile.rule(Trait.TYPED_VALUES, true, FakeProfile.GUIDE),
              FakeProfile.rule(Trait.PLAIN_ENUMS, true, FakeProfile.GUIDE),
              FakeProfile.rule(Trait.MAX_PROPERTIES, 200, FakeProfile.GUIDE),
              FakeProfile.rule(Trait.NO_REFS, true, FakeProfile.GUIDE),
              FakeProfile.rule(Trait.NULLABLE_KEYWORD, true, FakeProfile.GUIDE),
              FakeProfile.rule(Trait.UPPER_CASE_TYPES, true, FakeProfile.GUIDE)));

  OpenApiDialectTest() {
    super(Acme::new);
  }

  @Test
  void readsItsOwnFormAndWritesItsOwnSpelling() {
    AdmittedContract contract =
        RevisionUnderTest.of(Acme::new, REVISION, Json.object())
            .engine()
            .admit(
                json(
                    """
                    {'action': {'name': 'move', 'priority': 1, 'args': {
                      'type': 'object', 'required': ['from', 'to'],
                      'properties': {'from': {'$ref': '#/$defs/stop'}, 'to': {'$ref': '#/$defs/stop'}},
                      '$defs': {'stop': {'type': 'object', 'properties': {'side': {'enum': ['l', null]}}}}}}}
                    """));
    String stop =
        "{'type':'OBJECT','properties':{'side':{'type':'STRING','enum':['l'],'nullable':true}},'additionalProperties':false}";
    assertEquals(
        json(
            "{'type':'OBJECT','properties':{'from':%s,'to':%s},'required':['from','to'],'additionalProperties':false}"
                .formatted(stop, stop)),
        contract.compile("acme").schema());
    assertEquals(json("{'priority':1}"), contract.contract().metadata());
    assertEquals(
        "accepted",
        contract
            .validate(
                json("{'from':{'side':null},'to':{}}"),
                ValidateOptions.DEFAULTS.withProfile("acme"))
            .getStatus());
  }

  private static JsonValue json(String text) {
    return Json.read(text.replace('\'', '"'));
  }

  public static final class Acme implements VendorProfile {
    @Override
    public String id() {
      return "acme";
    }

    @Override
    public String vendor() {
      return "Acme";
    }

    @Override
    public List<Revision> revisions() {
      return List.of(REVISION);
    }

    @Override
    public List<ToolForm> toolForms() {
      return List.of(ToolForm.withSchemaAt("args").under("action").keeping("priority"));
    }

    @Override
    public Compiled compile(CompileContext context) {
      Translation lowered = context.lower();
      return new Compiled(
          lowered, Json.object("tool", context.named().add("args", lowered.schema()).build()));
    }
  }
}
