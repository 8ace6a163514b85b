package dev.tenon.registration;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Compatibility;
import dev.tenon.api.Contract;
import dev.tenon.api.ContractDocument;
import dev.tenon.api.Diff;
import dev.tenon.api.FetchedVersion;
import dev.tenon.api.IdentifiedSchema;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.Problem;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.registration.Registration.Outcome;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a write adds to the registry. It holds no lock and stores nothing itself, and a call
 * that it refuses adds nothing to the state.
 */
public final class Registrar {
  private final RegistryState write;
  private final Tenon engine;
  private final String by;
  private final Set<String> unnumbered = new HashSet<>();

  public Registrar(RegistryState write, Tenon engine, String by) {
    this.write = write;
    this.engine = engine.trusting(write::schema);
    this.by = by;
  }

  /** Registers a contract, in any form, as this version. */
  public Registration put(String name, int version, byte[] text) {
    Reference.requireName(name);
    JsonValue document = engine.parse(text);
    JsonValue contract = FetchedVersion.withoutRecord(document);
    ContractDocument sent = engine.document(contract);
    Submission whole = new Submission(engine, sent, text, List.of());
    Contract stated;
    try {
      // It keeps the form that it was sent in, so that faults have their own pointers.
      boolean lacksName =
          !sent.isBare() && sent.membersPointer().isEmpty() && sent.stated("name").isEmpty();
      stated =
          engine
              .admit(lacksName ? sent.with(Map.of("name", JsonValues.string(name))) : contract)
              .contract();
    } catch (TenonException refusal) {
      return repeated(document, write.history(name).find(version).stream(), known -> whole)
          .orElseThrow(() -> refusal);
    }
    if (sent.stated("name").isPresent() && !stated.name().equals(name)) {
      throw new TenonException(
          Code.INVALID_REQUEST, "the contract's name is not the one in the path", "/name");
    }
    if (sent.stated("version").isPresent() && stated.version() != version) {
      throw new TenonException(
          Code.INVALID_REQUEST,
          "the contract is version " + stated.version() + ", but the path says " + version,
          "/version");
    }
    History history = write.history(name);
    Optional<Entry> known = history.find(version);
    if (sent.isBare() && !sent.statedSchema().equals(Optional.of(contract))) {
      // All of a stored bare schema is its schema, so one with members is stored as a contract.
      JsonValue named = sent.with(Map.of("name", JsonValues.string(name)));
      return repeated(document, known.stream(), entry -> whole)
          .orElseGet(() -> put(name, version, JsonValues.bytes(named)));
    }
    requireSameState(document, known.map(Entry::withdrawn).orElse(false));
    if (known.isEmpty()) {
      return create(history, version, whole, stated.readableUntil());
    }
    requireSameLastDay(history.entries(version), stated.readableUntil());
    return revise(known.get(), whole)
        .orElseThrow(
            () ->
                new Conflict(
                    "%s is registered with another meaning, and only wording can change; register this as version %d"
                        .formatted(known.get().reference(), next(history))));
  }

  /**
   * Registers a tool under its own name. Without a number it is the latest version, or the next.
   */
  public Registration add(JsonValue tool) {
    JsonValue contract = FetchedVersion.withoutRecord(tool);
    ContractDocument sent = engine.document(contract);
    byte[] text = JsonValues.bytes(tool);
    Submission alone = new Submission(engine, sent, text, List.of());
    Contract stated;
    try {
      stated = engine.admit(contract).contract();
    } catch (TenonException refusal) {
      return repeatedTool(tool, alone).orElseThrow(() -> refusal);
    }
    String name = stated.name();
    if (sent.isBare()) {
      if (sent.stated("name").isPresent()) {
        return add(sent.with(Map.of()));
      }
      throw new TenonException(
          Code.INVALID_CONTRACT, "a bare schema has no name to be registered under", "");
    }
    if (sent.stated("version").isPresent()) {
      return put(name, stated.version(), text);
    }
    Reference.requireName(name);
    if (!unnumbered.add(name)) {
      throw new TenonException(
          Code.INVALID_REQUEST, "the list has two tools named " + JsonValues.quote(name), "/name");
    }
    History history = write.history(name);
    for (Entry known : current(history).toList()) {
      Submission again = alone.repeating(write.contract(known));
      if (objection(again, known).isEmpty() && hasMeaningOf(known, again)) {
        requireSameLastDay(history.entries(known.version()), stated.readableUntil());
        requireSameState(tool, known.withdrawn());
        return revise(known, again).orElseThrow();
      }
    }
    requireSameState(tool, false);
    Submission next = before(history).map(old -> following(old, alone)).orElse(alone);
    return create(history, next(history), next, stated.readableUntil());
  }

  /**
   * The versions that a tool without a number may repeat. A withdrawn one is among them, or each
   * deployment of the same list would bring it back.
   */
  private static Stream<Entry> current(History history) {
    return Stream.of(history.latest(), history.newest()).flatMap(Optional::stream).distinct();
  }

  private Optional<Registration> repeatedTool(JsonValue tool, Submission alone) {
    if (!(alone.contract.stated("name").orElse(null) instanceof JsonString name)) {
      return Optional.empty();
    }
    History history = write.history(name.getString());
    return alone.contract.stated("version").isPresent()
        ? repeated(tool, history.versions().stream(), known -> alone)
        : repeated(tool, current(history), known -> alone.repeating(write.contract(known)));
  }

  /** A text that today's rules refuse may be sent again, if one of these versions has it. */
  private Optional<Registration> repeated(
      JsonValue document, Stream<Entry> versions, Function<Entry, Submission> sent) {
    Optional<Entry> same =
        versions
            .filter(known -> statesOnlyWhatIsSo(sent.apply(known).contract, known))
            .filter(known -> hasTextOf(known, sent.apply(known)))
            .findFirst();
    same.ifPresent(known -> requireSameState(document, known.withdrawn()));
    return same.map(known -> new Registration(known, Outcome.UNCHANGED, null));
  }

  /** Whether any name, number and last day in a text are ones that this version has had. */
  private boolean statesOnlyWhatIsSo(ContractDocument sent, Entry known) {
    return write.history(known.name()).entries(known.version()).stream()
        .anyMatch(entry -> agrees(sent, entry));
  }

  /** Whether each of the name, number and last day that the author has stated is the entry's. */
  private static boolean agrees(ContractDocument sent, Entry entry) {
    JsonObject placed = sent.as(entry.name(), entry.version(), entry.readableUntil());
    return Stream.of("name", "version", "readableUntil")
        .allMatch(
            member ->
                sent.stated(member)
                    .map(value -> JsonValues.same(value, placed.get(member)))
                    .orElse(true));
  }

  private Submission following(Entry old, Submission tool) {
    Submission next = tool.following(write.contract(old));
    Optional<String> objection = objection(next, old);
    if (objection.isPresent()) {
      throw new Conflict(
          "this tool cannot keep the %s of %s (%s); state its own, or register it with PUT"
              .formatted(String.join(", ", next.carried), old.reference(), objection.get()));
    }
    return next;
  }

  /** Why the members that a tool has from this version do not fit it, if they do not. */
  private Optional<String> objection(Submission tool, Entry source) {
    try {
      AdmittedContract unused = engine.admit(placed(tool, source));
      return Optional.empty();
    } catch (TenonException e) {
      if (tool.carried.isEmpty()) {
        throw e;
      }
      return Optional.of(e.problem().detail());
    }
  }

  /** Withdraws or restores a version, or changes its last day. */
  public Entry patch(
      String name,
      int version,
      @Nullable Boolean withdrawn,
      UnaryOperator<@Nullable LocalDate> readableUntil) {
    Entry known = write.history(name).require(version);
    boolean isWithdrawn = requireNonNullElse(withdrawn, known.withdrawn());
    LocalDate lastDay = readableUntil.apply(known.readableUntil());
    if (isWithdrawn == known.withdrawn() && Objects.equals(lastDay, known.readableUntil())) {
      return known;
    }
    Entry entry = known.patched(isWithdrawn, lastDay, by);
    write.add(entry, null);
    return entry;
  }

  private Registration create(
      History history, int version, Submission sent, @Nullable LocalDate lastDay) {
    if (history.newest().isPresent() && version != next(history)) {
      throw new Conflict(
          "versions are consecutive: the next of " + history.name() + " is " + next(history));
    }
    Optional<Entry> before = before(history);
    JsonObject contract = sent.contract.as(history.name(), Reference.number("" + version), lastDay);
    Map<String, JsonValue> ids = newIds(contract);
    Review review = before.map(old -> review(history, old, contract)).orElse(null);
    Entry entry =
        Entry.first(history.name(), version, before.map(Entry::version).orElse(0), lastDay, by);
    write.add(entry, sent.text);
    ids.forEach((uri, schema) -> write.add(new Claim(uri, entry.name(), version), schema));
    return new Registration(entry, Outcome.CREATED, review);
  }

  /** What a new version follows. If all are withdrawn, the newest one's data needs a way out. */
  private static Optional<Entry> before(History history) {
    return history.latest().or(history::newest);
  }

  private Review review(History history, Entry old, JsonObject contract) {
    StoredVersion stored = stored(old);
    AdmittedContract next = engine.admit(contract);
    Review review =
        stored
            .refusal()
            .map(cause -> uncompared(cause, next.contract()))
            .orElseGet(() -> engine.review(stored.admit(), next));
    if (review.decision() == Review.Decision.REFUSED) {
      throw new Conflict("this cannot follow " + old.reference() + ": " + review.detail(), review);
    }
    return new WithdrawnDataCheck(write, engine).addTo(review, history, old.version(), contract);
  }

  /** Nothing can be proved of data whose schema cannot be read, so the author must accept that. */
  private static Review uncompared(Problem cause, Contract next) {
    Compatibility unknown = Compatibility.unknown(cause.detail());
    boolean accepted = next.breakingReason() != null;
    return new Review(
        accepted ? Review.Decision.ACCEPTED_BREAK : Review.Decision.REFUSED,
        "nothing can be compared ("
            + cause.detail()
            + ")"
            + (accepted ? "" : "; test your own data, then accept that in \"breaking.reason\""),
        0,
        null,
        List.of(),
        new Diff(unknown, unknown, null, List.of(), false));
  }

  /** Records new wording, if there is any. Empty if the meaning differs. */
  private Optional<Registration> revise(Entry known, Submission sent) {
    if (hasTextOf(known, sent)) {
      return Optional.of(new Registration(known, Outcome.UNCHANGED, null));
    }
    if (!hasMeaningOf(known, sent)) {
      return Optional.empty();
    }
    Entry entry = known.revised(by);
    write.add(entry, sent.text);
    return Optional.of(new Registration(entry, Outcome.REVISED, null));
  }

  private boolean hasTextOf(Entry known, Submission sent) {
    return sent.statedPartOf(write.contract(known)).equals(sent.statedPartOf(placed(sent, known)));
  }

  private boolean hasMeaningOf(Entry known, Submission sent) {
    StoredVersion stored = stored(known);
    return hasTextOf(known, sent)
        || (stored.refusal().isEmpty()
            && engine.differsOnlyInWording(stored.admit(), engine.admit(placed(sent, known))));
  }

  private StoredVersion stored(Entry entry) {
    return new StoredVersion(entry, write.contract(entry), engine);
  }

  private static JsonObject placed(Submission sent, Entry place) {
    return sent.contract.as(place.name(), place.version(), place.readableUntil());
  }

  /** A text may repeat whether its version is withdrawn. Only a patch changes that. */
  private static void requireSameState(JsonValue document, boolean withdrawn) {
    if ((withdrawn ? JsonValue.FALSE : JsonValue.TRUE)
        .equals(Pointers.step(document, "withdrawn"))) {
      throw new Conflict(
          "registering does not change \"withdrawn\"; leave it out, and change it with PATCH");
    }
  }

  /** A text may repeat any last day that its version has had. Only a patch sets another. */
  private static void requireSameLastDay(List<Entry> entries, @Nullable LocalDate stated) {
    if (stated != null
        && entries.stream().noneMatch(entry -> stated.equals(entry.readableUntil()))) {
      throw new Conflict(
          entries.get(0).reference()
              + " is registered with another readableUntil; change that with PATCH");
    }
  }

  /**
   * The contract's {@code $id}s that are not registered yet. The others must keep their meaning.
   */
  private Map<String, JsonValue> newIds(JsonObject contract) {
    Map<String, JsonValue> ids = new LinkedHashMap<>();
    for (IdentifiedSchema each : engine.identifiers(contract)) {
      String id = "the $id " + JsonValues.quote(each.uri());
      Optional<JsonValue> registered = write.schema(each.uri());
      if (registered.isEmpty()) {
        JsonValue twin = ids.putIfAbsent(each.uri(), each.schema());
        if (twin != null && !JsonValues.same(twin, each.schema())) {
          throw new TenonException(
              Code.INVALID_CONTRACT, id + " is given to two different schemas", "");
        }
      } else if (!meansTheSame(registered.get(), each.schema())) {
        Claim owner = write.claim(each.uri()).orElseThrow();
        throw new Conflict(
            "%s belongs to another schema, in %s@%d; give this one its own, such as one that ends in its version"
                .formatted(id, owner.name(), owner.version()));
      }
    }
    return ids;
  }

  private boolean meansTheSame(JsonValue one, JsonValue other) {
    try {
      return JsonValues.same(one, other) || engine.differsOnlyInWording(alone(one), alone(other));
    } catch (TenonException e) {
      // It leans on something else in its contract, so the likeness cannot be shown.
      return false;
    }
  }

  private AdmittedContract alone(JsonValue schema) {
    return engine.admit(JsonValues.object().add("name", "schema").add("schema", schema).build());
  }

  private static int next(History history) {
    return history.newest().map(Entry::version).orElse(0) + 1;
  }
}
