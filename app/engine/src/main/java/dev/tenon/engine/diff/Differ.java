package dev.tenon.engine.diff;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.engine.compile.Subject;
import java.util.List;

/** Compares two contracts. So far it proves only that a contract is compatible with itself. */
public record Differ(Subject old, Subject next, Limits limits) {
  public Diff diff() {
    boolean same = Rewording.explains(old, next);
    Compatibility verdict = same ? Compatibility.PROVED : Compatibility.unknown("they differ");
    return new Diff(verdict, verdict, null, List.of(), !same);
  }
}
