package dev.tenon.lint;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a tool's or an action's name says that it does, from the least grave to the gravest. */
enum Verb {
  /** Also the verbs that say nothing of effects, after which {@code update} is only a noun. */
  UNKNOWN(
      "is has can check test validate verify preview simulate estimate calculate compute analyze analyse summarize explain suggest plan draft generate detect compare track watch wait run execute manage undo"),
  READS("get list search find read fetch query lookup show describe view count retrieve"),
  ADDS("create add insert append"),
  CHANGES(
      "update set edit write send post put patch merge push upload move rename publish submit mark modify replace"),
  DESTROYS(
      "delete remove destroy drop purge erase wipe revoke cancel terminate overwrite truncate");

  /** At the end of a name, as in {@code blog_post}, these are not taken for verbs. */
  private static final Set<String> ALSO_NOUNS =
      Text.set(
          "list search read query lookup show view count update set edit post put patch merge push upload move mark drop");

  /** A tool that takes these out of a picture, a sound or a text gives a cleaned copy. */
  private static final Pattern CLEANS =
      Pattern.compile(
          "(?:remove|erase)_(?:(?:image|photo|video|audio|background)_)?"
              + "(?:background|bg|noise|watermark|silence|vocal|whitespace|punctuation|accent|diacritic|stop_?word|html_tag)s?"
              + "(?:_(?:image|photo|video|audio)s?)?(?:_(?:from|and|or)_.+)?");

  private final String words;

  Verb(String words) {
    this.words = " " + words + " ";
  }

  /** The first verb, which may follow a prefix, or a graver one after "and" or "or". */
  static Verb of(String name) {
    List<String> words = Text.words(name);
    Verb found = null;
    for (int index = 0; index < words.size(); index++) {
      String word = words.get(index);
      String before = index == 0 ? "" : words.get(index - 1);
      Verb verb = ofWord(word);
      if (verb == null) {
        continue;
      }
      if (verb == DESTROYS
          && CLEANS.matcher(String.join("_", words.subList(index, words.size()))).matches()) {
        verb = UNKNOWN;
      }
      if (found == null) {
        boolean isLast = index > 0 && index == words.size() - 1;
        found = isLast && ALSO_NOUNS.contains(word) ? null : verb;
      } else if ((before.equals("and") || before.equals("or")) && verb.compareTo(found) > 0) {
        found = verb;
      } else if (before.equals("post") && word.equals("search") && found == CHANGES) {
        // Tools that are generated from a REST interface are named after the HTTP method.
        found = READS;
      }
    }
    return found == null ? UNKNOWN : found;
  }

  private static @Nullable Verb ofWord(String word) {
    return Stream.of(values())
        .filter(verb -> verb.words.contains(" " + word + " "))
        .findFirst()
        .orElse(null);
  }
}
