package dev.holdfast.system.console;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine's own Chromium or Chrome, headless. Nothing is downloaded. */
final class Chromium implements AutoCloseable {
  /** It only ends a hang; it measures nothing. */
  private static final int PATIENCE_MILLIS = 60_000;

  private static final Optional<Path> NODE = find("node");
  private static final Optional<Path> BROWSER =
      Optional.ofNullable(System.getenv("HOLDFAST_CHROMIUM"))
          .map(Path::of)
          .or(
              () ->
                  find(
                      "chromium",
                      "chromium-browser",
                      "google-chrome",
                      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"));

  private final Playwright playwright;
  private final Browser browser;

  Chromium() {
    var environment =
        Map.of(
            "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
            "1",
            "PLAYWRIGHT_NODEJS_PATH",
            NODE.orElseThrow().toString());
    playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment));
    var options =
        new LaunchOptions()
            .setExecutablePath(BROWSER.orElseThrow())
            .setArgs(List.of("--disable-gpu", "--disable-quic"));
    browser = playwright.chromium().launch(options);
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
  }

  /** Says so if not, because Maven's report gives no reason for a test that it skipped. */
  static boolean isInstalled() {
    if (BROWSER.isPresent() && NODE.isPresent()) return true;
    System.err.println(
        "WARNING: The console's browser tests were LEFT OUT. They need Node, and Chromium or Chrome"
            + " on the PATH or named by HOLDFAST_CHROMIUM.");
    return false;
  }

  /** A tab that shares nothing with any other, in a time zone that is not UTC. */
  Page newPage() {
    var page =
        browser.newPage(
            new Browser.NewPageOptions().setLocale("en-US").setTimezoneId("Asia/Seoul"));
    page.setDefaultTimeout(PATIENCE_MILLIS);
    return page;
  }

  @Override
  public void close() {
    playwright.close();
  }

  private static Optional<Path> find(String... programs) {
    var folders = List.of(System.getenv("PATH").split(File.pathSeparator, -1));
    return Stream.of(programs)
        .flatMap(program -> folders.stream().map(folder -> Path.of(folder).resolve(program)))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }
}
