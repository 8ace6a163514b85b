package dev.tenon.registration;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is recorded of one contract, without its texts. It is empty for an unknown name. */
public final class History {
  private final String name;
  private final NavigableMap<Integer, List<Entry>> versions = new TreeMap<>();

  public History(String name, List<Entry> entries) {
    this.name = name;
    entries.forEach(
        entry -> versions.computeIfAbsent(entry.version(), key -> new ArrayList<>()).add(entry));
  }

  public static History read(String name, Function<String, List<Entry>> entries) {
    return new History(name, Reference.isName(name) ? entries.apply(name) : List.of());
  }

  public String name() {
    return name;
  }

  /** Each version's newest entry, oldest version first. */
  public List<Entry> versions() {
    return versions.values().stream().map(History::last).toList();
  }

  /** A version's entries, oldest first. */
  public List<Entry> entries(int version) {
    return Collections.unmodifiableList(versions.getOrDefault(version, List.of()));
  }

  public Optional<Entry> find(int version) {
    return Optional.ofNullable(versions.get(version)).map(History::last);
  }

  /** The newest version that is not withdrawn. */
  public Optional<Entry> latest() {
    for (List<Entry> entries : versions.descendingMap().values()) {
      if (!last(entries).withdrawn()) {
        return Optional.of(last(entries));
      }
    }
    return Optional.empty();
  }

  /** The version with the highest number, withdrawn or not. */
  public Optional<Entry> newest() {
    return Optional.ofNullable(versions.lastEntry()).map(each -> last(each.getValue()));
  }

  public History requireKnown() {
    if (versions.isEmpty()) {
      throw unknown(
          "no contract is registered "
              + (Reference.isName(name) ? "as " + JsonValues.quote(name) : "under such a name"));
    }
    return this;
  }

  /** The version with this number or, for null, the latest. */
  public Entry require(@Nullable Integer version) {
    requireKnown();
    if (version == null) {
      return latest()
          .orElseThrow(
              () -> unknown("every version of " + name + " is withdrawn; name one by its number"));
    }
    return find(version)
        .orElseThrow(
            () ->
                unknown(
                    "%s has no version %d; it has %d to %d"
                        .formatted(name, version, versions.firstKey(), versions.lastKey())));
  }

  public int weight() {
    return 1 + versions.values().stream().mapToInt(List::size).sum();
  }

  private static Entry last(List<Entry> entries) {
    return entries.get(entries.size() - 1);
  }

  private static TenonException unknown(String detail) {
    return new TenonException(Code.UNKNOWN_CONTRACT, detail);
  }
}
