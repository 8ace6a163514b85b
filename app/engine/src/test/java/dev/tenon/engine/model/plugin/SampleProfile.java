package dev.tenon.engine.model.plugin;

import dev.tenon.api.Evidence;
import dev.tenon.api.Source;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonValue;
import java.time.LocalDate;
import java.util.List;

/** A profile that needs only the SPI, so that tests can also put it in a jar. */
public record SampleProfile(String id, String vendor, List<Revision> revisions)
    implements VendorProfile {
  static final LocalDate READ = LocalDate.of(2026, 1, 1);
  static final Source GUIDE = new Source("https://example.org/guide", "Guide", READ);

  public SampleProfile() {
    this("sample", "Sample", List.of(revision("1", GUIDE), revision("2", GUIDE)));
  }

  static Revision revision(String id, Source... sources) {
    return new Revision(id, READ, List.of(Rule.of("a-rule", "A rule.", Evidence.SDK, sources)));
  }

  @Override
  public Compiled compile(CompileContext context) {
    return new Compiled(context.lower(), JsonValue.EMPTY_JSON_OBJECT);
  }
}
