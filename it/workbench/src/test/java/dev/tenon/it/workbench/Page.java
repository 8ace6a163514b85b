package dev.tenon.it.workbench;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The workbench in a browser. Each action returns once the page has nothing left to do. */
final class Page implements AutoCloseable {
  static final String ORIGIN = "http://localhost:" + System.getProperty("it.port");

  private final ChromeDriver browser = Chromium.start();

  void open(int width, String colourScheme) {
    open(width, 900, colourScheme);
  }

  void open(int width, int height, String colourScheme) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    browser.get(ORIGIN + "/");
    // A page that has not begun its work is not busy either.
    await("document.querySelector('.card .code')");
    settle();
  }

  /** Replaces an editor's text, as pasting over it does. */
  void paste(String editor, String text) {
    pasteWithoutWaiting(editor, text);
    settle();
  }

  void pasteWithoutWaiting(String editor, String text) {
    script(
        """
        const view = arguments[0].CodeMirror;
        view.execCommand('selectAll');
        view.replaceSelection(arguments[1], null, 'paste');
        """,
        find(editor + " .CodeMirror"),
        text);
  }

  String editorText(String editor) {
    return (String)
        script("return arguments[0].CodeMirror.getValue()", find(editor + " .CodeMirror"));
  }

  /** The contract's text that is highlighted. */
  String highlighted() {
    return highlighted("#contract-editor");
  }

  String highlighted(String editor) {
    return String.join("", texts(editor + " .highlight"));
  }

  void click(String selector) {
    find(selector).click();
    settle();
  }

  void clickItem(String list, String text) {
    find(list).findElement(By.xpath(".//button[contains(., '%s')]".formatted(text))).click();
  }

  void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
    settle();
  }

  /** Presses a copy button, and gives what the clipboard then holds. */
  String copy(String within) {
    browser.setPermission("clipboard-read", "granted");
    click(within + " .copy");
    return (String) script("return navigator.clipboard.readText()");
  }

  WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(found -> found.getDomProperty("textContent"))
        .toList();
  }

  void assertShows(String selector, String expected) {
    String shown = find(selector).getDomProperty("textContent");
    assertTrue(shown.contains(expected), selector + " lacks " + expected + " in: " + shown);
  }

  boolean holds(String condition) {
    return (Boolean) script("return " + condition);
  }

  Object script(String body, Object... arguments) {
    return browser.executeScript(body, arguments);
  }

  void settle() {
    await("!document.querySelector('[aria-busy=true]')");
  }

  /** Fails at the driver's time limit for scripts. */
  void await(String condition) {
    script(
        "return new Promise(function poll(done) { (%s) ? done() : setTimeout(poll, 20, done); })"
            .formatted(condition));
  }

  /**
   * What the console got since the last call, but for the refusals that the page reports itself.
   */
  List<String> complaints() {
    return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.matches(ORIGIN + "/api/v1/.* status of 4\\d\\d .*"))
        .toList();
  }

  void photograph(String name) throws IOException {
    Files.write(Path.of("target", name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    browser.quit();
  }
}
