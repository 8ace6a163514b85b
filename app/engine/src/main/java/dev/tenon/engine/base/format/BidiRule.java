package dev.tenon.engine.base.format;

import java.util.List;
import java.util.regex.Pattern;

/** RFC 5893: what every label must obey in a name that has right-to-left text. */
final class BidiRule {
  /** The six conditions, over one letter for the direction of each character of a short label. */
  private static final Pattern ALLOWED =
      Pattern.compile("L([LEnm]*[LE])?m*|R([REnm]*[RE])?m*|R([RAnm]*[RA])?m*");

  private BidiRule() {}

  static boolean holds(List<String> labels) {
    List<String> directions = labels.stream().map(BidiRule::directions).toList();
    return directions.stream().noneMatch(label -> label.contains("R") || label.contains("A"))
        || directions.stream().allMatch(ALLOWED.asMatchPredicate());
  }

  private static String directions(String label) {
    StringBuilder letters = new StringBuilder();
    label.codePoints().forEach(c -> letters.append(direction(c)));
    return letters.toString();
  }

  private static char direction(int c) {
    return switch (Character.getDirectionality(c)) {
      case Character.DIRECTIONALITY_LEFT_TO_RIGHT, Character.DIRECTIONALITY_UNDEFINED -> 'L';
      case Character.DIRECTIONALITY_RIGHT_TO_LEFT, Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC ->
          'R';
      case Character.DIRECTIONALITY_EUROPEAN_NUMBER -> 'E';
      case Character.DIRECTIONALITY_ARABIC_NUMBER -> 'A';
      case Character.DIRECTIONALITY_NONSPACING_MARK -> 'm';
      default -> 'n'; // The other classes that a valid label can hold are neutral.
    };
  }
}
