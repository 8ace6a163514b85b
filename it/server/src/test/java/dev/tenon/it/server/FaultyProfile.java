package dev.tenon.it.server;

import dev.tenon.api.Evidence;
import dev.tenon.api.Source;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Rule;
import dev.tenon.spi.VendorProfile;
import java.time.LocalDate;
import java.util.List;

/** A stranger's plugin: well described, long out of date, and careless with what it throws. */
public class FaultyProfile implements VendorProfile {
  @Override
  public String id() {
    return "faulty";
  }

  @Override
  public String vendor() {
    return "Faulty";
  }

  @Override
  public List<Revision> revisions() {
    LocalDate read = LocalDate.of(2020, 1, 1);
    Source guide = new Source("https://example.org/guide", "Guide", read);
    return List.of(new Revision("1", read, List.of(Rule.of("a", "A.", Evidence.SDK, guide))));
  }

  @Override
  public Compiled compile(CompileContext context) {
    throw new IllegalStateException("SECRET");
  }
}
