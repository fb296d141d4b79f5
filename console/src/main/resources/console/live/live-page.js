/** @import { BusyProduct, OrderTotals, Outcome, Overview } from "../api/types.js" */
/** @import { Sample } from "./samples.js" */
import { html, nothing } from "lit";
import * as api from "../api/calls.js";
import { count, duration, number, words } from "../ui/format.js";
import { money } from "../ui/money.js";
import { Query } from "../ui/query.js";
import { link, orderLink, productLink } from "../ui/route.js";
import { View } from "../ui/view.js";
import { card, empty, failure, figure, heading, meter, table } from "../ui/widgets.js";
import { latencyBetween, sampleOf } from "./samples.js";
import { serviceCard } from "./services.js";
import { TimeChart } from "./time-chart.js";

const HISTORY_MILLIS = 3 * 60_000;
const [TEAL, BLUE, ROSE, AMBER, VIOLET] = /** @type {const} */ ([
  "#0d9488",
  "#3b82f6",
  "#e8587a",
  "#e59b12",
  "#8b6fe8",
]);
const PRODUCT_COLORS = [TEAL, BLUE, AMBER, VIOLET, ROSE];

/** @type {[Outcome, string][]} */
const OUTCOME_COLORS = [
  ["RESERVED", BLUE],
  ["CONFIRMED", TEAL],
  ["REJECTED", ROSE],
  ["CANCELLED", VIOLET],
  ["EXPIRED", AMBER],
];

// Outside the page, so that the charts survive a look at an order.
/** @type {Sample[]} */
let samples = [];
/** @type {Overview | undefined} */
let previous;

async function observe() {
  const overview = await api.overview();
  const sample = sampleOf(previous, overview);
  previous = overview;
  const recent = samples.filter(({ at }) => at > sample.at - HISTORY_MILLIS && at < sample.at);
  samples = [...recent, sample];
  return overview;
}

export class LivePage extends View {
  #overview = new Query(this, observe, { refreshMillis: 1000 });
  #rates = new TimeChart(this, "Orders a second, by outcome");
  #latency = new TimeChart(this, "Time from placing an order to its decision", duration);
  #stock = new TimeChart(this, "Available units of the busiest products");

  /** @override */
  render() {
    const live = this.#overview.value && !this.#overview.error;
    return html`
      ${heading("Live sale", { actions: live ? html`<span class="live">Updated every second</span>` : nothing })}
      ${this.#overview.render((overview) => this.#board(overview))}
    `;
  }

  #board(/** @type {Overview} */ { parts }) {
    const [orders, inventory, coupons] = parts;
    const totals = orders.facts?.totals;
    const busiest = inventory.facts?.totals.busiest;
    const claims = coupons.facts?.totals;
    return html`
      ${parts.map((part) => (part.facts ? nothing : failure(`${part.source}-service did not answer.`)))}
      <div class="figures">
        ${keyFigures(totals)}
        ${figure("Coupons used", claims ? number(claims.used) : "–", claims ? `of ${number(claims.claimed)} claimed` : "Unknown")}
      </div>
      <div class="columns two-to-one">
        ${card("Orders a second", this.#ratesChart())}
        ${card("Decision latency", this.#latencyChart(), totals && latencySoFar(totals))}
      </div>
      <div class="columns">
        ${card("Remaining stock", this.#stockChart(busiest ?? []))}
        ${card("Busiest products", busiest ? busiestProducts(busiest) : empty("box", "Unknown"))}
        ${card("Why orders were rejected", totals ? rejections(totals) : empty("receipt", "Unknown"))}
      </div>
      <div class="columns">${parts.map(serviceCard)}</div>
    `;
  }

  #ratesChart() {
    return this.#rates.render(
      samples,
      OUTCOME_COLORS.map(([outcome, color]) => ({
        label: words(outcome),
        color,
        value: (sample) => sample.perSecond?.(outcome),
      })),
    );
  }

  #latencyChart() {
    return this.#latency.render(samples, [
      { label: "Mean", color: TEAL, value: ({ latency }) => latency?.mean },
      {
        label: "99% within",
        color: AMBER,
        value: ({ latency }) => (latency?.p99 === Infinity ? null : latency?.p99),
      },
    ]);
  }

  #stockChart(/** @type {BusyProduct[]} */ busiest) {
    // By SKU, so that two lines do not swap colours whenever one product overtakes the other.
    const skus = busiest
      .slice(0, PRODUCT_COLORS.length)
      .map(({ sku }) => sku)
      .sort();
    return this.#stock.render(
      samples,
      skus.map((sku, n) => ({
        label: sku,
        color: PRODUCT_COLORS[n] ?? TEAL,
        value: (sample) => sample.available.get(sku),
      })),
    );
  }
}

function keyFigures(/** @type {OrderTotals | undefined} */ totals) {
  if (!totals) return figure("Orders", "–", "Unknown");
  const { byStatus, outcomes, unsettled, refundsDue } = totals;
  const rate = samples.at(-1)?.perSecond?.("PLACED");
  const oldest =
    unsettled.oldestOrderId &&
    html`<a href=${orderLink(unsettled.oldestOrderId)}
      >Oldest: ${duration(unsettled.oldestAgeMillis ?? 0)}</a
    >`;
  const owed = refundsDue.map(({ amount, currency }) => money(amount, currency)).join(", ");
  return [
    figure(
      "Orders placed",
      number(outcomes.PLACED),
      rate === undefined ? "Measuring the rate…" : `${number(Math.round(rate))} a second now`,
    ),
    figure("Reserved", number(byStatus.RESERVED), "Awaiting payment"),
    figure(
      "Paid",
      number(byStatus.CONFIRMED + byStatus.SHIPPED),
      `${number(byStatus.SHIPPED)} shipped`,
    ),
    figure("Unsettled", number(unsettled.count), oldest ?? "Nothing is waiting"),
    figure(
      "Refunds due",
      number(refundsDue.reduce((sum, due) => sum + due.count, 0)),
      owed ? html`<a href=${link("orders", { refundDue: "true" })}>${owed}</a>` : "Nothing is owed",
    ),
  ];
}

function latencySoFar(/** @type {OrderTotals} */ totals) {
  const latency = latencyBetween(null, totals.decisionLatency);
  return latency && `Mean so far: ${duration(latency.mean)}`;
}

function busiestProducts(/** @type {BusyProduct[]} */ products) {
  if (products.length === 0) return empty("box", "Nothing is selling yet");
  return table(products.slice(0, PRODUCT_COLORS.length), [
    {
      title: "Product",
      cell: ({ sku, name, available, onHand }) =>
        html`<a href=${productLink(sku)}>${name}</a
          >${meter(available, onHand, "Share still available")}`,
    },
    {
      title: "Left",
      look: "end",
      cell: ({ available, onHand }) =>
        html`${number(available)} <span class="muted">of ${number(onHand)}</span>`,
    },
  ]);
}

function rejections(/** @type {OrderTotals} */ { rejections, outcomes }) {
  const reasons = Object.entries(rejections).sort(([, a], [, b]) => b - a);
  if (reasons.length === 0) return empty("receipt", "None was rejected");
  return table(reasons, [
    {
      title: "Reason",
      cell: ([reason, n]) =>
        html`${words(reason)}${meter(n, outcomes.REJECTED, count(n, "order"))}`,
    },
    { title: "Orders", look: "end", cell: ([, n]) => number(n) },
  ]);
}

customElements.define("live-page", LivePage);
