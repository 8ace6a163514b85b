package dev.tenon.benchmarks;

import dev.tenon.api.ProfileInfo;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Compiles the contracts in some files for every revision of every profile, on this JVM's heap. */
public final class Heap {
  private Heap() {}

  public static void main(String[] files) throws IOException {
    Tenon tenon = Engine.create();
    boolean holds = !tenon.profiles().isEmpty();
    long largest = 0;
    for (String file : files) {
      byte[] contract = Files.readAllBytes(Path.of(file));
      largest = Math.max(largest, contract.length);
      for (ProfileInfo profile : tenon.profiles()) {
        try {
          tenon.admit(tenon.parse(contract)).compile(profile.id() + "@" + profile.revision());
        } catch (TenonException e) {
          System.out.printf(
              Locale.ROOT, "  %s, %,d bytes: %s%n", profile.id(), contract.length, e.getMessage());
          holds = false;
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "  %d contracts of up to %,d bytes, %d profile revisions%n    target all compile: %s%n",
        files.length,
        largest,
        tenon.profiles().size(),
        Row.verdict(holds));
    System.exit(holds ? 0 : 1);
  }
}
