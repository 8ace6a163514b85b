package dev.tenon.server.rest;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.AdmittedTools;
import dev.tenon.api.FetchedVersion;
import dev.tenon.api.Problem;
import dev.tenon.api.Release;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolSet;
import dev.tenon.registration.Entry;
import dev.tenon.registration.Reference;
import dev.tenon.registration.Stored;
import dev.tenon.server.registry.Catalog;
import dev.tenon.server.registry.Registry;
import jakarta.json.JsonArray;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the contracts in a request, each of which is sent whole or named in the registry. */
final class ContractResolver {
  private final Registry registry;
  private final Tenon engine;

  /** It is read when it is first needed, since a contract that is sent whole needs no database. */
  private @Nullable Catalog catalog;

  /** Each request has its own, so that all its names are looked up in one state of the registry. */
  ContractResolver(Registry registry) {
    this.registry = registry;
    this.engine = registry.engine();
  }

  AdmittedContract admit(JsonValue contract) {
    return release(contract).contract();
  }

  /** Admits a contract that is sent whole. Its text is read only if it is new. */
  AdmittedContract admit(byte[] text) {
    return Stored.mayHaveRecord(text) ? admit(engine.parse(text)) : engine.admit(text);
  }

  /** Admits one of several contracts. A problem's pointer starts with this one's place. */
  Release release(JsonValue contract, String place) {
    try {
      return release(contract);
    } catch (TenonException e) {
      Problem problem = e.problem();
      throw problem.pointer() == null || place.isEmpty()
          ? e
          : new TenonException(problem.code(), problem.detail(), place + problem.pointer());
    }
  }

  private Release release(JsonValue contract) {
    return contract instanceof JsonString name
        ? catalog().release(entry(name))
        : Release.of(engine.admit(FetchedVersion.withoutRecord(contract)));
  }

  /** Lists the versions to migrate through, with the target last. A name adds all its versions. */
  List<Release> history(JsonValue contract) {
    List<JsonValue> versions = contract instanceof JsonArray list ? list : List.of(contract);
    if (versions.isEmpty()) {
      throw Members.mustBe(
          "contract", "a contract, or a list of versions whose last is the target");
    }
    Map<String, List<Release>> registered = new LinkedHashMap<>();
    List<Release> given = new ArrayList<>();
    for (JsonValue version : versions) {
      boolean isTarget = given.size() == versions.size() - 1;
      given.add(
          !isTarget && version instanceof JsonString source
              ? catalog().source(entry(source))
              : release(version, versions.size() > 1 ? "/" + given.size() : ""));
      if (version instanceof JsonString name) {
        registered.computeIfAbsent(
            entry(name).name(),
            key -> catalog().history(key).versions().stream().map(catalog()::source).toList());
      }
    }
    Set<Integer> numbers = given.stream().map(Release::number).collect(Collectors.toSet());
    Stream<Release> others =
        registered.values().stream()
            .flatMap(List::stream)
            .filter(each -> !numbers.contains(each.number()));
    List<Release> all = Stream.concat(others, given.stream()).toList();
    List<Release> placed = new ArrayList<>(all);
    int first = all.size() - given.size();
    for (int index = 0; index < given.size() && !registered.isEmpty(); index++) {
      if (!(versions.get(index) instanceof JsonString)) {
        placed.set(first + index, given.get(index).draftAmong(all));
      }
    }
    return placed;
  }

  /**
   * A set of tools.
   *
   * @param unknown why a name is not in the registry, by its place in the set
   * @param pointers where each tool is in what was sent
   */
  record Tools(AdmittedTools admitted, Map<Integer, Problem> unknown, List<String> pointers) {
    ToolSet compile(String profile, List<String> strict) {
      ToolSet compiled = admitted.compile(profile, strict);
      if (unknown.isEmpty()) {
        return compiled;
      }
      List<ToolSet.Result> results = new ArrayList<>(compiled.results());
      unknown.forEach(results::set);
      return new ToolSet(results, compiled.names());
    }
  }

  /** Admits a set of tools. Its text is read only if it is new. */
  Tools admitTools(byte[] text) {
    AdmittedTools sent = engine.admitTools(text);
    List<JsonValue> documents = new ArrayList<>();
    Map<Integer, Problem> unknown = new HashMap<>();
    Map<JsonValue, JsonValue> read = new HashMap<>();
    for (JsonValue tool : sent.contracts()) {
      try {
        documents.add(
            tool instanceof JsonString name
                ? read.computeIfAbsent(name, key -> readable(entry(name)))
                : FetchedVersion.withoutRecord(tool));
      } catch (TenonException e) {
        unknown.put(documents.size(), e.problem());
        documents.add(tool);
      }
    }
    return new Tools(
        documents.equals(sent.contracts()) ? sent : engine.admitTools(documents),
        unknown,
        sent.pointers());
  }

  /** Admits it first, so that a refusal names the version. */
  private JsonValue readable(Entry entry) {
    AdmittedContract unused = catalog().contract(entry);
    return catalog().document(entry);
  }

  private Entry entry(JsonString name) {
    return catalog().entry(Reference.parse(name.getString()));
  }

  private Catalog catalog() {
    if (catalog == null) {
      catalog = registry.catalog();
    }
    return catalog;
  }
}
