package dev.tenon.testkit;

import dev.tenon.api.Evidence;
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
import java.util.function.Function;

/** A profile with whatever rules and faults a test gives it. */
record FakeProfile(List<Revision> revisions, Function<CompileContext, Translation> translate)
    implements VendorProfile {
  static final LocalDate READ = LocalDate.of(2026, 5, 1);
  static final Source GUIDE = new Source("https://example.org/guide", "Guide", READ);

  static <T> Revision stating(Trait<T> trait, T value) {
    return new Revision("1", READ, List.of(rule(trait, value, GUIDE)));
  }

  static <T> Rule<T> rule(Trait<T> trait, T value, Source source) {
    return trait.is(value, "So it says.", Evidence.DOCUMENTED, source);
  }

  static RevisionUnderTest tested(Function<CompileContext, Translation> translate) {
    Revision revision = stating(Trait.OBJECT_ROOT, true);
    return RevisionUnderTest.of(
        () -> new FakeProfile(List.of(revision), translate), revision, Json.object());
  }

  @Override
  public String id() {
    return "fake";
  }

  @Override
  public String vendor() {
    return "Fake";
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation translation = translate.apply(context);
    return new Compiled(
        translation,
        Json.object("tool", context.named().add("schema", translation.schema()).build()));
  }
}
