// The overview has running totals only. Rates and latencies are the differences between two of them.

/** @import { Latencies, Outcome, Overview } from "../api/types.js" */

/** Overviews further apart than this leave a gap, not a straight line over what was missed. */
const LONGEST_STEP_MILLIS = 5000;

/**
 * @typedef {object} Sample what one overview adds. What is not known is null, never 0.
 * @property {number} at
 * @property {((outcome: Outcome) => number) | null} perSecond
 * @property {{ mean: number, p99: number } | null} latency
 * @property {Map<string, number>} available by SKU
 */

/**
 * @param {Overview | undefined} previous
 * @param {Overview} current
 * @returns {Sample}
 */
export function sampleOf(previous, { parts: [orders, inventory] }) {
  const at = Date.parse(orders.observedAt);
  const busiest = inventory.facts?.totals.busiest ?? [];
  const available = new Map(busiest.map((product) => [product.sku, product.available]));
  const earlier = previous?.parts[0];
  const millis = earlier ? at - Date.parse(earlier.observedAt) : 0;
  if (millis > LONGEST_STEP_MILLIS)
    return { at, perSecond: null, latency: null, available: new Map() };
  if (!earlier?.facts || !orders.facts || millis <= 0) {
    return { at, perSecond: null, latency: null, available };
  }
  const before = earlier.facts.totals;
  const now = orders.facts.totals;
  return {
    at,
    perSecond: (outcome) => (1000 * (now.outcomes[outcome] - before.outcomes[outcome])) / millis,
    latency: latencyBetween(before.decisionLatency, now.decisionLatency),
    available,
  };
}

/**
 * `p99` is the upper bound of the bucket that holds it, and Infinity for the last one.
 *
 * @param {Latencies | null} before null for all time
 * @param {Latencies} now
 */
export function latencyBetween(before, now) {
  const decisions = now.count - (before?.count ?? 0);
  if (decisions <= 0) return null;
  let faster = 0;
  const bucket = now.buckets.find(({ count }, n) => {
    faster += count - (before?.buckets[n]?.count ?? 0);
    return 100 * faster >= 99 * decisions;
  });
  return {
    mean: (now.sumMillis - (before?.sumMillis ?? 0)) / decisions,
    p99: bucket?.upToMillis ?? Infinity,
  };
}
