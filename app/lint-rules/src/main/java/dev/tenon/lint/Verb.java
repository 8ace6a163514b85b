package dev.tenon.lint;

import java.util.stream.Stream;

/** What the first word of a tool's or an action's name says that it does. */
enum Verb {
  READS("get list search find read fetch query lookup show describe view count"),
  ADDS("create add insert append"),
  CHANGES("update set edit write send post put patch merge push upload move rename publish submit"),
  DESTROYS("delete remove destroy drop purge erase wipe revoke cancel terminate overwrite"),
  UNKNOWN("");

  private final String words;

  Verb(String words) {
    this.words = " " + words + " ";
  }

  static Verb of(String name) {
    String first = " " + Text.firstWord(name) + " ";
    return Stream.of(values())
        .filter(verb -> verb.words.contains(first))
        .findFirst()
        .orElse(UNKNOWN);
  }
}
