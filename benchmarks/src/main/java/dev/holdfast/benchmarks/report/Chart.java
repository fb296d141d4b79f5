package dev.holdfast.benchmarks.report;

import static java.util.Comparator.comparingDouble;

import dev.holdfast.benchmarks.contender.Contender;
import java.util.Collection;
import java.util.List;

/** A bar chart with a panel for each workload. Each panel has a scale of its own, from zero. */
final class Chart {
  private static final int ROW = 22;
  private static final int LONGEST_BAR = 440;

  private Chart() {}

  static String svg(Collection<List<Rate>> panels) {
    var body = new StringBuilder();
    int y = 0;
    for (var panel : panels) {
      var rates = panel.stream().sorted(comparingDouble(Rate::perSecond).reversed()).toList();
      y += ROW * 3 / 2;
      body.append(heading(rates.getFirst(), y));
      for (var rate : rates) {
        y += ROW;
        body.append(bar(rate, rates.getFirst(), y));
      }
    }
    return """
    <svg xmlns="http://www.w3.org/2000/svg" width="640" height="%s" font-family="sans-serif" font-size="13">
    <title>Decisions a second</title>
    <rect width="100%%" height="100%%" fill="white"/>
    %s</svg>
    """
        .formatted(y + ROW, body);
  }

  private static String heading(Rate rate, int y) {
    return """
    <text x="12" y="%s" font-weight="bold">%s</text>
    """
        .formatted(y, rate.heading());
  }

  private static String bar(Rate rate, Rate best, int y) {
    long width = Math.round(LONGEST_BAR * rate.perSecond() / best.perSecond());
    var colour = rate.contender() == Contender.HOLDFAST ? "#1f6feb" : "#afb8c1";
    var figure = Finding.decimal(rate.perSecond(), 0);
    return """
    <g transform="translate(120 %s)"><text x="-8" text-anchor="end">%s</text>\
    <rect y="-13" width="%s" height="17" fill="%s"/><text x="%s">%s/s</text></g>
    """
        .formatted(y, rate.contender(), width, colour, width + 6, figure);
  }
}
