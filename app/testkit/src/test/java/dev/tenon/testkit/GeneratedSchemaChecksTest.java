package dev.tenon.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Change;
import dev.tenon.spi.Codec;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Place;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import dev.tenon.spi.Translation;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The laws catch faulty profiles, and say so in a way that can be acted on. */
class GeneratedSchemaChecksTest {
  @Test
  void aLossyCodecFailsWithASmallCaseAndASeedThatRepeatsIt() {
    Function<CompileContext, Translation> lossy =
        decoding(value -> Json.read(value.toString().replace("\"green\"", "\"red\"")));
    String message = failure(lossy, 1, 100);

    assertTrue(message.contains("no narrowing was reported"), message);
    assertTrue(line(message, "schema: ").length() < 80, message);
    assertTrue(line(message, "instance: ").matches(".{0,30}\"green\".{0,30}"), message);
    long seed = Long.parseLong(line(message, "run it again with -Dtenon.seed=").split(" ", 2)[0]);
    assertEquals(message, failure(lossy, seed, 1));
  }

  @Test
  void reportingANarrowingDoesNotExcuseLosingMostInstances() {
    Function<CompileContext, Translation> refusing =
        decoding(
            value -> {
              throw new CodecException(Place.ROOT, "cannot be read");
            });
    Change excuse = new Change("", "excuse", Change.Effect.NARROWED, "not all values fit");
    String message = failure(refusing.andThen(lowered -> lowered.and(List.of(excuse))), 1, 20);
    assertTrue(message.startsWith("too few instances make the round trip"), message);
  }

  @Test
  void aCodecThatTrustsTheAnswersShapeFails() {
    String message =
        failure(
            context -> {
              Translation lowered = context.lower();
              return withCodec(lowered, answer -> lowered.codec().decode(answer.asJsonObject()));
            },
            1,
            100);
    assertTrue(message.contains("threw java.lang.ClassCastException"), message);
    assertTrue(message.contains("answer: "), message);
  }

  @Test
  void anUnstableProfileFails() {
    AtomicInteger runs = new AtomicInteger();
    String message =
        failure(
            context -> {
              Translation lowered = context.lower();
              return new Translation(
                  Json.with(lowered.schema(), "description", "run " + runs.incrementAndGet()),
                  lowered.changes(),
                  lowered.codec());
            },
            1,
            5);
    assertTrue(message.contains("two fresh engines give different output"), message);
  }

  @Test
  void aProfileThatBreaksItsOwnRuleFails() {
    String message =
        failure(context -> new Translation(Json.object(), List.of(), Codec.IDENTITY), 1, 5);
    assertTrue(message.contains("the output breaks the rule object-root"), message);
  }

  @Test
  void anEnvelopeWithAnotherSchemaFails() {
    Revision revision = FakeProfile.stating(Trait.OBJECT_ROOT, true);
    FakeProfile honest = new FakeProfile(List.of(revision), CompileContext::lower);
    VendorProfile careless =
        new VendorProfile() {
          @Override
          public String id() {
            return honest.id();
          }

          @Override
          public String vendor() {
            return honest.vendor();
          }

          @Override
          public List<Revision> revisions() {
            return honest.revisions();
          }

          @Override
          public Compiled compile(CompileContext context) {
            return new Compiled(
                context.lower(),
                Json.object("tool", Json.object("schema", context.contract().schema())));
          }
        };
    GeneratedSchemaChecks laws =
        new GeneratedSchemaChecks(RevisionUnderTest.of(() -> careless, revision, Json.object()));
    String message =
        assertThrows(AssertionError.class, () -> laws.overGenerated(1, 5)).getMessage();
    assertTrue(message.contains("the envelope tool does not carry the schema"), message);
  }

  @Test
  void aSchemaInAnotherLanguagePassesIfTheProfileSaysSo() {
    JsonObject own = Json.object("type", "object", "required", "all");
    new GeneratedSchemaChecks(FakeProfile.tested(context -> context.lower().writtenAs(own)))
        .overGenerated(1, 5);
    new GeneratedSchemaChecks(
            FakeProfile.tested(context -> new Translation(own, List.of(), Codec.IDENTITY, null)))
        .overGenerated(1, 5);
    String message = failure(context -> new Translation(own, List.of(), Codec.IDENTITY), 1, 5);
    assertTrue(message.contains("wrote an invalid schema"), message);
  }

  @Test
  void theGeneratorReachesEveryConstruct() {
    String schemas =
        LongStream.rangeClosed(1, 200)
            .mapToObj(seed -> SchemaGenerator.generate(new RandomChoices(seed)).schema().toString())
            .collect(Collectors.joining());
    String constructs =
        "$ref allOf anyOf oneOf if not dependentRequired dependentSchemas unevaluatedProperties "
            + "patternProperties propertyNames prefixItems uniqueItems format pattern const enum "
            + "next children back is_null";
    for (String construct : constructs.split(" ", -1)) {
      assertTrue(schemas.contains("\"" + construct + "\":"), construct);
    }
  }

  private static String failure(
      Function<CompileContext, Translation> profile, long seed, int schemas) {
    return assertThrows(
            AssertionError.class,
            () ->
                new GeneratedSchemaChecks(FakeProfile.tested(profile)).overGenerated(seed, schemas))
        .getMessage();
  }

  private static String line(String message, String label) {
    return message
        .lines()
        .map(String::strip)
        .filter(line -> line.startsWith(label))
        .findFirst()
        .orElseThrow()
        .substring(label.length());
  }

  /** The engine's lowering, with one more step after decoding. */
  private static Function<CompileContext, Translation> decoding(UnaryOperator<JsonValue> step) {
    return context -> {
      Translation lowered = context.lower();
      return withCodec(lowered, answer -> step.apply(lowered.codec().decode(answer)));
    };
  }

  private static Translation withCodec(Translation lowered, UnaryOperator<JsonValue> decode) {
    return new Translation(
        lowered.schema(),
        lowered.changes(),
        new Codec() {
          @Override
          public JsonValue encode(JsonValue instance) {
            return lowered.codec().encode(instance);
          }

          @Override
          public JsonValue decode(JsonValue answer) {
            return decode.apply(answer);
          }
        });
  }
}
