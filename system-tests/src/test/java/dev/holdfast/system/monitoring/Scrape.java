package dev.holdfast.system.monitoring;

import static dev.holdfast.system.Shop.admin;

import dev.holdfast.launcher.service.Service;
import java.util.List;
import java.util.stream.Stream;

/** The samples that Prometheus would get, a line each. */
record Scrape(List<String> samples) {
  static Scrape of(Service... services) {
    return new Scrape(
        Stream.of(services)
            .flatMap(
                service -> admin(service).get("/actuator/prometheus").expect(200).body().lines())
            .filter(line -> !line.startsWith("#"))
            .toList());
  }

  List<String> names() {
    return samples.stream().map(sample -> sample.split("[{ ]", 2)[0]).distinct().toList();
  }

  /** The samples of a metric that have all of these labels, such as {@code status="201"}. */
  List<String> matching(String name, String... labels) {
    return samples.stream()
        .filter(sample -> sample.startsWith(name + "{"))
        .filter(sample -> Stream.of(labels).allMatch(sample::contains))
        .toList();
  }

  /** Throws if there is no such sample. */
  double sum(String name, String... labels) {
    return matching(name, labels).stream()
        .map(sample -> Double.valueOf(sample.substring(sample.lastIndexOf(' ') + 1)))
        .reduce(Double::sum)
        .orElseThrow(() -> new AssertionError("There is no " + name + List.of(labels)));
  }
}
