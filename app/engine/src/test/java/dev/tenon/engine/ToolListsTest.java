package dev.tenon.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.AdmittedTools;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolListsTest {
  private final Tenon tenon = Tenon.builder().onlyPlugins().build();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /0 /1 | [{'type':'web_search'},{'name':'a','inputSchema':{}}]
          /result/tools/0 | {'result':{'tools':[{'name':'a','inputSchema':{}}]}}
          /tools/1 | {'tools':[{'type':'custom','custom':{}},{'type':'function','function':{'name':'a'}}]}
          /functions/0 | {'model':'m','functions':[{'name':'a'}]}
          /tools/1/tools/0 | {'tools':[{'type':'tool_search','parameters':{}},{'type':'namespace','name':'n','tools':[{'type':'function','name':'a'}]}]}
          /tools/1 | {'tools':[{'type':'bash_20250124','name':'bash'},{'type':'custom','name':'a','input_schema':{}}]}
          /tools/1/functionDeclarations/0 | {'tools':[{'googleSearch':{}},{'functionDeclarations':[{'name':'a'}]}]}
          /0/function_declarations/0 | [{'function_declarations':[{'name':'a','parameters':{}}]},{'url_context':{}}]
          /functionDeclarations/0 | {'functionDeclarations':[{'name':'a'}]}
          /toolConfig/tools/0 | {'toolConfig':{'tools':[{'toolSpec':{'name':'a','inputSchema':{'json':{}}}},{'cachePoint':{}}]}}
          /tools/0 /tools/1 | {'tools':[{'name':'misspelt','inputSchma':{}},{'name':'a','inputSchema':{}}]}
          """)
  void toolsAreFoundWithTheirPlaces(String pointers, String document) {
    AdmittedTools tools = tenon.admitTools(JsonValues.utf8(document.replace('\'', '"')));
    assertEquals(pointers, String.join(" ", tools.pointers()));
    assertEquals("a", tools.find("a", null).orElseThrow().contract().name());
  }
}
