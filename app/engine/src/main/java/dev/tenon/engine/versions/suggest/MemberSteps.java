package dev.tenon.engine.versions.suggest;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Contract;
import dev.tenon.api.Pointers;
import dev.tenon.engine.analysis.diff.change.FlatSchema;
import dev.tenon.engine.analysis.diff.change.RenamedMembers;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Drafts the renames, moves, removals and additions in one object and the objects inside it. */
final class MemberSteps {
  /**
   * A member in one version.
   *
   * @param parent its object's path, once the objects around it have their new names
   * @param required whether that object always has it
   */
  private record Place(
      String parent,
      String name,
      FlatSchema flat,
      boolean required,
      List<String> words,
      List<String> marks) {
    Place(String parent, String name, FlatSchema flat, boolean required) {
      this(parent, name, flat, required, RenamedMembers.words(name), marksOf(parent, name));
    }

    /**
     * What shows two places to be one member, the surest first: path, name, name but for a plural.
     */
    private static List<String> marksOf(String parent, String name) {
      String own = String.join("", RenamedMembers.words(name));
      String around = String.join("", RenamedMembers.words(parent.replace('/', ' ')));
      return List.of(around + own, own, own.replaceFirst("s$", ""));
    }

    String path() {
      return Pointers.child(parent, name);
    }

    boolean holds(Place other) {
      return (other.parent + "/").startsWith(path() + "/");
    }
  }

  private record Match(Place old, Place next) {}

  private static final int MARKS = 3;

  private final StepFinder finder;
  private final StepDraft draft;

  /** What only the old version has, and only the new one, with each object before its members. */
  private final List<Place> gone = new ArrayList<>();

  private final List<Place> fresh = new ArrayList<>();
  private final List<Match> kept = new ArrayList<>();
  private final List<Match> moved = new ArrayList<>();
  private final Set<String> undecided = new HashSet<>();

  MemberSteps(StepFinder finder, StepDraft draft) {
    this.finder = finder;
    this.draft = draft;
  }

  void draft(FlatSchema old, FlatSchema next, String path) {
    gather(old, next, path);
    IntStream.range(0, MARKS).forEach(rank -> matchBy(place -> place.marks().get(rank)));
    gone.stream()
        .map(Place::parent)
        .distinct()
        .toList()
        .forEach(
            parent ->
                renames(untouched(gone, parent, Match::old), untouched(fresh, parent, Match::next))
                    .forEach(this::accept));
    gone.forEach(this::noteCandidates);
    // A move drops the object that it empties, so what is removed from that goes first.
    wholeGone().stream()
        .filter(place -> !isUndecided(place))
        .forEach(place -> draft.step("remove", place.path()));
    moved.forEach(match -> draft.move(match.old().path(), match.next().path()));
    gone.stream().filter(this::mayStayEmpty).forEach(place -> draft.step("remove", place.path()));
    fresh.stream().filter(Place::required).forEach(this::supply);
    kept.forEach(this::convert);
    moved.forEach(this::convert);
  }

  private void gather(FlatSchema old, FlatSchema next, String path) {
    Map<String, Place> before = places(old, path);
    Map<String, Place> after = places(next, path);
    List<Match> matches = new ArrayList<>();
    for (String name : List.copyOf(before.keySet())) {
      if (after.containsKey(name)) {
        matches.add(
            new Match(requireNonNull(before.remove(name)), requireNonNull(after.remove(name))));
      }
    }
    // What a branch or a condition declares has neither gone nor come.
    before.keySet().removeAll(declaredInPlace(next));
    after.keySet().removeAll(declaredInPlace(old));
    for (Match rename : renames(List.copyOf(before.values()), List.copyOf(after.values()))) {
      if (isBetweenObjects(rename)) {
        before.remove(rename.old().name());
        after.remove(rename.next().name());
        draft.move(rename.old().path(), rename.next().path());
        noteGuess(rename);
        matches.add(rename);
      }
    }
    before.values().forEach(place -> list(place, gone, new HashSet<>()));
    after.values().forEach(place -> list(place, fresh, new HashSet<>()));
    kept.addAll(matches);
    for (Match match : matches) {
      if (isBetweenObjects(match)) {
        FlatSchema from = match.old().flat();
        FlatSchema to = match.next().flat();
        String at = match.next().path();
        finder.once(from.schema(), to.schema(), at, draft, () -> gather(from, to, at));
      }
    }
  }

  private static boolean isBetweenObjects(Match match) {
    return StepFinder.isObject(match.old().flat()) && StepFinder.isObject(match.next().flat());
  }

  private static Set<String> declaredInPlace(FlatSchema object) {
    return object.schema().inPlaceClosure().stream()
        .flatMap(each -> each.keywords().objects().properties().entrySet().stream())
        .filter(member -> !member.getValue().isFalse())
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  private Map<String, Place> places(FlatSchema object, String path) {
    Set<String> required = object.required().keySet();
    Map<String, Place> places = new LinkedHashMap<>();
    StepFinder.members(object)
        .forEach(
            (name, member) ->
                places.put(
                    name, new Place(path, name, finder.flat(member), required.contains(name))));
    if (path.isEmpty() && draft.base().isEmpty()) {
      places.remove(Contract.VERSION_MEMBER);
    }
    return places;
  }

  private void list(Place place, List<Place> into, Set<Integer> around) {
    // Each place is later compared with each other.
    finder.budget.spend(100L * (gone.size() + fresh.size()));
    into.add(place);
    int kind = finder.likeness.of(place.flat().schema());
    if (StepFinder.isObject(place.flat()) && around.add(kind)) {
      places(place.flat(), place.path()).values().forEach(member -> list(member, into, around));
      around.remove(kind);
    }
  }

  /** A mark pairs two places only if no other has it. */
  private void matchBy(Function<Place, String> mark) {
    Map<String, List<Place>> sources =
        gone.stream().collect(Collectors.groupingBy(mark, LinkedHashMap::new, Collectors.toList()));
    Map<String, List<Place>> targets = fresh.stream().collect(Collectors.groupingBy(mark));
    sources.forEach(
        (key, marked) -> {
          List<Place> from =
              marked.stream().filter(place -> isUntouched(place, gone, Match::old)).toList();
          List<Place> to =
              targets.getOrDefault(key, List.of()).stream()
                  .filter(place -> isUntouched(place, fresh, Match::next))
                  .toList();
          if (from.size() == 1 && to.size() == 1 && fits(from.get(0), to.get(0))) {
            accept(new Match(from.get(0), to.get(0)));
          }
        });
  }

  /** The diff's guesses, but for those where another member has as good a claim by its name. */
  private List<Match> renames(List<Place> removed, List<Place> added) {
    Map<String, String> guesses =
        RenamedMembers.guess(schemas(removed), schemas(added), finder.likeness, finder.typing);
    List<Match> renames = new ArrayList<>();
    for (Place old : removed) {
      added.stream()
          .filter(next -> next.name().equals(guesses.get(old.name())) && fits(old, next))
          .map(next -> new Match(old, next))
          .filter(
              match ->
                  isRespelled(match)
                      || (added.stream()
                              .noneMatch(
                                  rival ->
                                      !guesses.containsValue(rival.name()) && isAkin(old, rival))
                          && removed.stream()
                              .noneMatch(
                                  rival ->
                                      !guesses.containsKey(rival.name())
                                          && isAkin(rival, match.next()))))
          .forEach(renames::add);
    }
    return renames;
  }

  private static Map<String, Schema> schemas(List<Place> places) {
    Map<String, Schema> schemas = new LinkedHashMap<>();
    places.forEach(place -> schemas.put(place.name(), place.flat().schema()));
    return schemas;
  }

  private boolean fits(Place old, Place next) {
    return finder.fits(old.flat(), next.flat());
  }

  private boolean isAkin(Place old, Place next) {
    return old.words().stream().anyMatch(next.words()::contains) && fits(old, next);
  }

  private static boolean isRespelled(Match match) {
    return IntStream.range(0, MARKS)
        .anyMatch(rank -> match.old().marks().get(rank).equals(match.next().marks().get(rank)));
  }

  private void accept(Match match) {
    gone.removeIf(place -> place.equals(match.old()) || match.old().holds(place));
    fresh.removeIf(place -> place.equals(match.next()) || match.next().holds(place));
    moved.add(match);
    noteGuess(match);
  }

  private void noteGuess(Match match) {
    if (!isRespelled(match)) {
      draft.note(
          match.old().path(),
          "is taken to be renamed to "
              + draft.shown(match.next().path())
              + ": check that they mean the same, in the same unit");
    }
  }

  /** A member that may have become another is neither moved nor removed. */
  private void noteCandidates(Place old) {
    if (isSplit(old, Match::old) || isUndecided(old)) {
      return;
    }
    List<String> candidates =
        fresh.stream()
            .filter(next -> !isSplit(next, Match::next))
            .filter(
                next ->
                    isRespelled(new Match(old, next))
                        || isAkin(old, next)
                        || (next.parent().equals(old.parent())
                            && (fits(old, next) || lacksSource(next))))
            .map(Place::path)
            .toList();
    if (!candidates.isEmpty()) {
      undecided.add(old.path());
      undecided.addAll(candidates);
      draft.note(
          old.path(),
          "may have become "
              + Wording.list(candidates, draft::shown, "or")
              + ": move, convert or remove it");
    }
  }

  /** Such a member is likely to be made from one that has gone, whatever their types. */
  private boolean lacksSource(Place next) {
    return next.required() && finder.onlyValue(next.flat().schema()) == null;
  }

  /** Whether it, something in it or something around it is left to the author. */
  private boolean isUndecided(Place place) {
    String own = place.path() + "/";
    return undecided.stream()
        .map(path -> path + "/")
        .anyMatch(path -> path.startsWith(own) || own.startsWith(path));
  }

  /** Whether some of its members move by themselves. */
  private boolean isSplit(Place place, Function<Match, Place> side) {
    return moved.stream().map(side).anyMatch(place::holds);
  }

  private boolean isUntouched(Place place, List<Place> among, Function<Match, Place> side) {
    return among.contains(place) && !isSplit(place, side);
  }

  private List<Place> untouched(List<Place> places, String parent, Function<Match, Place> side) {
    return places.stream()
        .filter(place -> place.parent().equals(parent) && !isSplit(place, side))
        .toList();
  }

  /** What has gone and no move touches, without its own members. */
  private List<Place> wholeGone() {
    List<Place> whole = gone.stream().filter(place -> !isSplit(place, Match::old)).toList();
    return whole.stream()
        .filter(place -> whole.stream().noneMatch(outer -> outer.holds(place)))
        .toList();
  }

  /**
   * Whether an object that gave up its members may have had none to move, and so is still there.
   */
  private boolean mayStayEmpty(Place object) {
    return isSplit(object, Match::old)
        && !isUndecided(object)
        && (object.flat().types().has(Kind.NULL) || !hasRequiredMove(object, Match::old));
  }

  private boolean hasRequiredMove(Place object, Function<Match, Place> side) {
    return moved.stream()
        .anyMatch(match -> match.old().required() && object.holds(side.apply(match)));
  }

  private void convert(Match match) {
    Place old = match.old();
    Place next = match.next();
    boolean losesNull =
        old.flat().types().has(Kind.NULL)
            && !old.flat().types().equals(Types.ANY)
            && !next.flat().types().has(Kind.NULL);
    if (losesNull) {
      draft.step("nullToAbsent", next.path());
    }
    if (!isBetweenObjects(match) || moved.contains(match)) {
      finder.value(old.flat().schema(), next.flat().schema(), next.path(), draft);
    }
    boolean mayBeAbsent = losesNull || !old.required();
    if (next.required() && mayBeAbsent) {
      finder.fill(next.flat().schema(), next.path(), draft);
    }
  }

  private void supply(Place member) {
    boolean inNewObject =
        fresh.stream().anyMatch(outer -> outer.holds(member) && !isSplit(outer, Match::next));
    if (inNewObject) {
      return;
    }
    if (isUndecided(member)) {
      draft.note(member.path(), "is required, and no step gives it a value yet");
    } else if (!isSplit(member, Match::next)) {
      finder.fill(member.flat().schema(), member.path(), draft);
    } else if (!hasRequiredMove(member, Match::next)) {
      draft.step("add", member.path(), "value", JsonValue.EMPTY_JSON_OBJECT);
    }
  }
}
