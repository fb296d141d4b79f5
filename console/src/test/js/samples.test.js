/** @import { Overview } from "../../main/resources/console/api/types.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { latencyBetween, sampleOf } from "../../main/resources/console/live/samples.js";

/** @type {(fast: number, slow: number, slower: number) => import("../../main/resources/console/api/types.js").Latencies} */
const latencies = (fast, slow, slower) => ({
  count: fast + slow + slower,
  sumMillis: 5 * fast + 50 * slow + 500 * slower,
  buckets: [
    { upToMillis: 10, count: fast },
    { upToMillis: 100, count: slow },
    { upToMillis: null, count: slower },
  ],
});

/**
 * @param {number} second
 * @param {number | null} placed null if order-service's part failed
 */
function overview(second, placed) {
  const totals = { outcomes: { PLACED: placed }, decisionLatency: latencies(0, 0, 0) };
  const orders = {
    observedAt: new Date(second * 1000).toISOString(),
    facts: placed === null ? null : { totals },
  };
  return /** @type {Overview} */ (/** @type {unknown} */ ({ parts: [orders, { facts: null }] }));
}

test("a rate is what was added, over the time between the two observations", () => {
  assert.equal(sampleOf(overview(10, 1000), overview(12, 1300)).perSecond?.("PLACED"), 150);
});

test("what was not observed is unknown, and not zero", () => {
  assert.equal(sampleOf(undefined, overview(1, 5)).perSecond, null);
  assert.equal(sampleOf(overview(0, 5), overview(1, null)).perSecond, null);
  assert.equal(sampleOf(overview(0, null), overview(1, 5)).perSecond, null);
  assert.equal(sampleOf(overview(0, 5), overview(60, 9)).perSecond, null);
  assert.equal(sampleOf(overview(0, 5), overview(1, 5)).latency, null);
});

test("latency counts only the decisions made in between", () => {
  const before = latencies(0, 1000, 1000);
  assert.deepEqual(latencyBetween(before, latencies(99, 1001, 1000)), { mean: 5.45, p99: 10 });
  assert.equal(latencyBetween(before, latencies(98, 1002, 1000))?.p99, 100);
  assert.equal(latencyBetween(before, latencies(98, 1000, 1002))?.p99, Infinity);
});
