package dev.holdfast.generator;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Contracts as plain statements, each about a place such as a call or a field. A consumer breaks if
 * an offer is withdrawn, or if a place that it already knew makes a new demand.
 */
final class Promises {
  private record Statement(String place, String text) {
    @Override
    public String toString() {
      return place + " " + text;
    }
  }

  private final Set<String> places = new LinkedHashSet<>();
  private final Set<Statement> offers = new LinkedHashSet<>();
  private final Set<Statement> demands = new LinkedHashSet<>();

  /** Something that a consumer may rely on. */
  void offer(String place, String text) {
    places.add(place);
    offers.add(new Statement(place, text));
  }

  /** Something that a consumer must supply, or be ready for. */
  void demand(String place, String text) {
    places.add(place);
    demands.add(new Statement(place, text));
  }

  /** A place that is gone is named once, by the offer that its parent made of it. */
  List<String> breachesOf(Promises earlier) {
    var withdrawn =
        earlier.offers.stream()
            .filter(offer -> places.contains(offer.place()) && !offers.contains(offer))
            .map(offer -> "No longer true: " + offer);
    var added =
        demands.stream()
            .filter(it -> earlier.places.contains(it.place()) && !earlier.demands.contains(it))
            .map(demand -> "New: " + demand);
    return Stream.concat(withdrawn, added).toList();
  }
}
