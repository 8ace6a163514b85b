package dev.tenon.engine.versions.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import jakarta.json.JsonValue;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MalformedStepsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          5 | `` | must be an object
          {'path': '/a'} | `` | needs "op"
          {'op': 1} | /op | must be a string
          {'op': 'mapvalue'} | /op | did you mean "mapValues"?
          {'op': 'transmogrify'} | /op | use add, compute, each
          {'op': 'move', 'form': '/a', 'path': '/b'} | /form | did you mean "from"?
          {'op': 'remove', 'path': '/a', 'x/y': 1} | /x~1y | use path
          {'op': 'move', 'from': '/a', 'path': '/a'} | /path | its own place
          {'op': 'move', 'from': 'a', 'path': '/b'} | /from | JSON Pointer
          {'op': 'wrap', 'path': '/a~2'} | /path | JSON Pointer
          {'op': 'remove', 'path': ''} | /path | must name a member
          {'op': 'nullToAbsent', 'path': ''} | /path | must name a member
          {'op': 'add', 'path': '/a'} | `` | needs "value"
          {'op': 'scale', 'path': '/a', 'factor': 0.0} | /factor | other than zero
          {'op': 'scale', 'path': '/a', 'factor': '2'} | /factor | must be a number
          {'op': 'mapValues', 'path': '/a', 'values': {}} | /values | must be an array
          {'op': 'mapValues', 'path': '/a', 'values': [[1, 2], [3]]} | /values/1 | pair
          {'op': 'mapValues', 'path': '/a', 'values': [[1, 2], [1.0, 3]]} | /values/1/0 | same old
          {'op': 'each', 'path': '/a', 'steps': [{'op': 'wrap'}]} | /steps/0 | needs "path"
          {'op': 'plugin', 'id': 'split'} | /id | no migration function "split" is installed
          """)
  void isRefusedWhenTheContractIsRead(String step, String pointer, String detail) {
    JsonValue steps = Samples.json("[{'op': 'remove', 'path': '/z'}, " + step + "]");
    JsonValue contract = Samples.versions(steps).get(1);
    Problem problem =
        assertThrows(TenonException.class, () -> Samples.TENON.admit(contract)).problem();
    assertEquals(Code.INVALID_CONTRACT, problem.code());
    assertEquals("/migration/1" + pointer, problem.pointer());
    assertTrue(problem.detail().contains(detail), problem.detail());
  }
}
