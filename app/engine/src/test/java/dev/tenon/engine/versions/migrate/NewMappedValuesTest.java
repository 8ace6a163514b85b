package dev.tenon.engine.versions.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.Limits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewMappedValuesTest {
  /** In the schemas, OLD allows only the old value. In the steps, MAP(p) maps it at a path. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          true  | {'properties': {'a': OLD}}                                 | MAP(/a)
          true  | {'properties': {'b': {}}, 'additionalProperties': OLD}     | MAP(/a)
          true  | {'$ref': '#/$defs/x', '$defs': {'x': {'properties': {'a': OLD}}}} | MAP(/a)
          true  | {'anyOf': [{'type': 'null'}, {'properties': {'a': OLD}}]}  | MAP(/a)
          true  | {'properties': {'b': OLD}}                                 | {'op': 'move', 'from': '/b', 'path': '/a/c'}, MAP(/a/c)
          true  | {'properties': {'a': {'type': 'array', 'items': OLD}}}     | {'op': 'each', 'path': '/a', 'steps': [MAP()]}
          true  | {'properties': {'a': {'type': 'array', 'items': {'properties': {'b': OLD}}}}} | {'op': 'each', 'path': '/a', 'steps': [{'op': 'move', 'from': '/b', 'path': '/c'}]}, {'op': 'each', 'path': '/a', 'steps': [MAP(/c)]}
          false | {'properties': {'a': {'type': 'string'}}}                  | MAP(/a)
          false | {'patternProperties': {'a': {}}, 'additionalProperties': OLD} | MAP(/a)
          false | {'anyOf': [{'required': ['b']}, {'properties': {'a': OLD}}]} | MAP(/a)
          false | {'properties': {'0': OLD}}                                 | MAP(/0)
          false | {'properties': {'a': OLD}}                                 | {'op': 'move', 'from': '/b', 'path': '/a'}, MAP(/a)
          false | {'properties': {'a': OLD}}                                 | {'op': 'unwrap', 'path': '/a'}, MAP(/a)
          false | {'properties': {'a': {'items': OLD}}}                      | {'op': 'each', 'path': '/a', 'steps': [MAP()]}
          false | {'properties': {'a': {'type': 'array', 'prefixItems': [{}], 'items': OLD}}} | {'op': 'each', 'path': '/a', 'steps': [MAP()]}
          false | {'properties': {'a': {'type': 'object', 'additionalProperties': OLD}}} | {'op': 'move', 'from': '/b', 'path': '/a/b'}, {'op': 'each', 'path': '/a', 'steps': [MAP()]}
          """)
  void provesOnlyWhatHoldsForEveryInstance(boolean proved, String schema, String steps) {
    String older = "{'name': 'a', 'schema': " + schema.replace("OLD", "{'const': 'old'}") + "}";
    String written =
        steps.replaceAll(
            "MAP\\((.*?)\\)", "{'op': 'mapValues', 'path': '$1', 'values': [['old', 'new']]}");
    Version newer =
        (Version) Samples.TENON.admit(Samples.versions(Samples.json("[" + written + "]")).get(1));
    assertEquals(
        proved ? 1 : 0,
        NewMappedValues.of(
                newer.migration(),
                Samples.TENON.admit(Samples.json(older)).contract(),
                Limits.DEFAULTS)
            .size());
  }
}
