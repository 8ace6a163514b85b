package dev.tenon.it.workbench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The browser and its driver on PATH. Both are named to Selenium, so it downloads neither. */
final class Chromium {
  private static final Optional<File> BROWSER =
      onPath("chromium", "chromium-browser", "google-chrome");
  private static final Optional<File> DRIVER = onPath("chromedriver");

  private Chromium() {}

  static boolean isInstalled() {
    if (BROWSER.isPresent() && DRIVER.isPresent()) {
      return true;
    }
    System.out.println("Skipping the browser tests: chromium and chromedriver must be on PATH.");
    return false;
  }

  static ChromeDriver start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(BROWSER.orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(DRIVER.orElseThrow()).build(),
        options);
  }

  private static Optional<File> onPath(String... names) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH"))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }
}
