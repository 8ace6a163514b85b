package dev.tenon.registration;

import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One event in the life of a version, and the state in which it left that version.
 *
 * @param number counts a version's entries from 1
 * @param follows the version that its migration starts from; 0 for a contract's first
 * @param revision counts a version's texts from 1
 */
public record Entry(
    String name,
    int version,
    int number,
    Action action,
    int follows,
    int revision,
    boolean withdrawn,
    @Nullable LocalDate readableUntil,
    Instant at,
    String by) {

  /** What happened. */
  public enum Action {
    REGISTERED,
    REVISED,
    PATCHED;

    /** Its name in the database, in exports and in answers. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }

    public static Action of(String word) {
      return valueOf(word.toUpperCase(Locale.ROOT));
    }
  }

  public static Entry first(
      String name, int version, int follows, @Nullable LocalDate readableUntil, String by) {
    return new Entry(
        name, version, 1, Action.REGISTERED, follows, 1, false, readableUntil, now(), by);
  }

  public Entry revised(String by) {
    return next(Action.REVISED, revision + 1, withdrawn, readableUntil, by);
  }

  public Entry patched(boolean withdrawn, @Nullable LocalDate readableUntil, String by) {
    return next(Action.PATCHED, revision, withdrawn, readableUntil, by);
  }

  private Entry next(
      Action action, int revision, boolean withdrawn, @Nullable LocalDate lastDay, String by) {
    return new Entry(
        name, version, number + 1, action, follows, revision, withdrawn, lastDay, now(), by);
  }

  /** Whether it brought a text of the contract. */
  public boolean hasText() {
    return action != Action.PATCHED;
  }

  /** Whether the two record the same event, whoever caused it and when. */
  public boolean isLike(Entry other) {
    return other.equals(
        new Entry(
            name,
            version,
            number,
            action,
            follows,
            revision,
            withdrawn,
            readableUntil,
            other.at,
            other.by));
  }

  public String reference() {
    return name + "@" + version;
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }
}
