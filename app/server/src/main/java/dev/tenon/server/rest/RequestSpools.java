package dev.tenon.server.rest;

import dev.tenon.server.http.Spools;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One request's spools. They are deleted when it ends, whether or not its answer was ever sent. */
@RequestScoped
public class RequestSpools {
  private final List<Spools.Spool> open = new ArrayList<>();

  @Inject Spools spools;

  public Spools.Spool take(InputStream body, long declaredLength) {
    return kept(spools.take(body, declaredLength));
  }

  public Spools.Spool fill(Consumer<OutputStream> writer) {
    return kept(spools.fill(writer));
  }

  private Spools.Spool kept(Spools.Spool spool) {
    open.add(spool);
    return spool;
  }

  @PreDestroy
  void delete() {
    open.forEach(Spools.Spool::close);
  }
}
