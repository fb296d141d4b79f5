package dev.holdfast.system.faults;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The broken rules: how often each, and the first examples. */
final class Violations {
  private static final int EXAMPLES_PER_RULE = 10;

  record Violation(Rule rule, String subject, String detail) {
    @Override
    public String toString() {
      return rule + " " + subject + ": " + detail;
    }
  }

  private final Map<Rule, Integer> counts = new EnumMap<>(Rule.class);
  private final List<Violation> examples = new ArrayList<>();

  synchronized void add(Rule rule, Object subject, Object detail) {
    if (counts.merge(rule, 1, Integer::sum) <= EXAMPLES_PER_RULE) {
      examples.add(new Violation(rule, subject.toString(), detail.toString()));
    }
  }

  void expect(Rule rule, Object subject, String what, Object expected, Object actual) {
    if (!Objects.equals(expected, actual)) {
      add(rule, subject, what + " should be " + expected + " but is " + actual);
    }
  }

  void expectAtMost(Rule rule, Object subject, String what, long most, long actual) {
    if (actual > most)
      add(rule, subject, what + " should be at most " + most + " but is " + actual);
  }

  synchronized List<Violation> examples() {
    return List.copyOf(examples);
  }

  @Override
  public synchronized String toString() {
    return counts.isEmpty() ? "none" : counts.toString();
  }
}
