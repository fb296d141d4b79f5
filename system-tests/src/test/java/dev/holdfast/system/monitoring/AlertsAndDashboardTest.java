package dev.holdfast.system.monitoring;

import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.holdfast.launcher.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds the files in {@code deploy} and the docs against what the running services export. */
class AlertsAndDashboardTest {
  private static final Path RULES = Path.of("../deploy/prometheus/alerts.yml");
  private static final Path DASHBOARD = Path.of("../deploy/grafana/holdfast.json");

  private static final Pattern RANGE_OR_GROUPING = Pattern.compile("\\[.*?]|\\b(by|on) \\(.*?\\)");
  // A word with an underscore, which no keyword has, that is not a function's name.
  private static final Pattern SELECTOR = Pattern.compile("\\b([a-z]+_\\w++)(?!\\()(\\{.*?})?");
  private static final Pattern LABEL_IS = Pattern.compile("\\w+=\".*?\"");
  private static final Pattern GROUPED_BY = Pattern.compile("\\bby \\((.*?)\\)");

  private static JsonNode rules;
  private static List<String> queries;
  private static Scrape scrape;

  @BeforeAll
  static void read() throws IOException {
    rules = JsonMapper.shared().valueToTree(new Yaml().<Object>load(Files.readString(RULES)));
    queries = JsonMapper.shared().readTree(DASHBOARD).findValuesAsString("expr");
    place("scraped", basket(product(1000, 1), 1)).expect(201);
    scrape = Scrape.of(Service.values());
  }

  @Test
  void everyMetricAndLabelThatTheyNameExists() {
    var expressions = Stream.concat(rules.findValuesAsString("expr").stream(), queries.stream());

    assertThat(expressions).hasSizeGreaterThan(30).allSatisfy(AlertsAndDashboardTest::assertExists);
  }

  @Test
  void eachAlertPointsToASectionOfTheOperationsPage() throws IOException {
    var sections =
        Files.readAllLines(Path.of("../docs/operations.md")).stream()
            .filter(line -> line.startsWith("### "))
            .map(line -> line.substring(4).toLowerCase(Locale.ROOT).replace(' ', '-'))
            .map(anchor -> "docs/operations.md#" + anchor)
            .toList();

    assertThat(rules.findValuesAsString("runbook"))
        .hasSameSizeAs(rules.findValues("alert"))
        .isSubsetOf(sections);
  }

  @Test
  void theDocsNameEachAlertAndExactlyTheMetricsThatThereAre() throws IOException {
    var page = Files.readString(Path.of("../docs/monitoring.md"));
    var exported =
        scrape.names().stream()
            .filter(name -> name.startsWith("holdfast_"))
            .map(name -> name.replaceFirst("_(bucket|count|sum|max)$", ""));

    assertThat(page).contains(rules.findValuesAsString("alert"));
    assertThat(Pattern.compile("holdfast_\\w+").matcher(page).results().map(MatchResult::group))
        .hasSameElementsAs(exported.toList());
  }

  @Test
  void promtoolAcceptsTheQueriesAndTheRulesPassTheirTests(@TempDir Path scratch) throws Exception {
    var asRules =
        queries.stream()
            .map(
                query ->
                    Map.of(
                        "alert",
                        "Panel" + queries.indexOf(query),
                        "expr",
                        query.replace("$__rate_interval", "1m")))
            .toList();
    var file = scratch.resolve("dashboard.yml");
    var group = Map.of("name", "dashboard", "rules", asRules);
    Files.writeString(file, new Yaml().dump(Map.of("groups", List.of(group))));

    promtool("check", RULES);
    promtool("check", file);
    promtool("test", RULES.resolveSibling("alerts.test.yml"));
  }

  private static void assertExists(String expression) {
    var groupedBy =
        GROUPED_BY
            .matcher(expression)
            .results()
            .flatMap(by -> Stream.of(by.group(1).split(", ")))
            // Prometheus adds this one.
            .filter(label -> !label.equals("instance"))
            .map(label -> label + "=")
            .toList();
    var selectors =
        SELECTOR.matcher(RANGE_OR_GROUPING.matcher(expression).replaceAll("")).results();
    assertThat(selectors)
        .as(expression)
        .isNotEmpty()
        .allSatisfy(
            selector -> {
              var wanted = LABEL_IS.matcher(selector.group()).results().map(MatchResult::group);
              var labels = Stream.concat(wanted, groupedBy.stream()).toArray(String[]::new);
              assertThat(scrape.matching(selector.group(1), labels)).as(expression).isNotEmpty();
            });
  }

  private static void promtool(String verb, Path file) throws Exception {
    Process process;
    try {
      var command = List.of("promtool", verb, "rules", file.toString());
      process = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException missing) {
      System.err.println("The alert rules were not run: promtool is not on the PATH.");
      process = abort("promtool is not on the PATH");
    }
    var output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }
}
