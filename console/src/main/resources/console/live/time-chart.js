/** @import { View } from "../ui/view.js" */
/** @import { Sample } from "./samples.js" */
import { html } from "lit";
import { number } from "../ui/format.js";

// Loaded by a script element: the library's ES modules are twice the size.
const { Chart } = /** @type {typeof import("chart.js")} */ (/** @type {unknown} */ (window));

const SHORTEST_SECONDS = 20;
// Greys that read on a light page and on a dark one.
Chart.defaults.color = "#7a8793";
Chart.defaults.borderColor = "#7a879322";
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

/** @typedef {{ label: string, color: string, value: (sample: Sample) => number | null | undefined }} Series */

/** Lines over the last minutes, ending at the latest sample. */
export class TimeChart {
  #canvas = document.createElement("canvas");
  #chart;

  /**
   * @param {View} view
   * @param {string} description for those who cannot see it
   * @param {(value: number) => string} format
   */
  constructor(view, description, format = (value) => number(Math.round(value))) {
    view.addController(this);
    this.#canvas.role = "img";
    this.#canvas.ariaLabel = description;
    /** @type {import("chart.js").Chart<"line", { x: number, y: number | null }[]>} */
    this.#chart = new Chart(this.#canvas, {
      type: "line",
      data: { datasets: [] },
      options: {
        animation: false,
        maintainAspectRatio: false,
        interaction: { mode: "index", intersect: false },
        elements: { line: { borderWidth: 2, cubicInterpolationMode: "monotone" } },
        scales: {
          x: {
            type: "linear",
            max: 0,
            grid: { display: false },
            ticks: {
              maxTicksLimit: 7,
              autoSkipPadding: 20,
              maxRotation: 0,
              includeBounds: false,
              callback: (x) => ago(Number(x)),
            },
          },
          y: {
            min: 0,
            suggestedMax: 4,
            border: { display: false },
            ticks: { maxTicksLimit: 5, precision: 0, callback: (y) => format(Number(y)) },
          },
        },
        plugins: {
          legend: {
            align: "start",
            position: "bottom",
            labels: { usePointStyle: true, boxHeight: 7, boxWidth: 7 },
          },
          tooltip: {
            callbacks: {
              title: ([item]) => ago(item?.parsed.x ?? 0),
              label: ({ dataset, parsed }) => `${dataset.label}: ${format(parsed.y ?? 0)}`,
            },
          },
        },
      },
    });
  }

  hostDisconnected() {
    this.#chart.destroy();
  }

  /**
   * @param {Sample[]} samples
   * @param {Series[]} series
   */
  render(samples, series) {
    const end = samples.at(-1)?.at ?? 0;
    const { data, options } = this.#chart;
    data.datasets = series.map(({ label, color, value }) => {
      const points = samples.map((sample) => ({
        x: (sample.at - end) / 1000,
        y: value(sample) ?? null,
      }));
      const isAlone = (/** @type {number} */ n) =>
        [n - 1, n + 1].every((m) => (points[m]?.y ?? null) === null);
      // The same object as before, so that a line which the reader has hidden stays hidden.
      return Object.assign(data.datasets.find((old) => old.label === label) ?? {}, {
        label,
        data: points,
        borderColor: color,
        backgroundColor: color,
        pointRadius: points.map((_, n) => (isAlone(n) ? 2 : 0)),
        fill: { target: "origin", above: `${color}14` },
      });
    });
    const min = Math.min(-SHORTEST_SECONDS, ((samples[0]?.at ?? end) - end) / 1000);
    Object.assign(options.scales?.x ?? {}, { min });
    this.#chart.update();
    return html`<div class="card-body"><div class="chart">${this.#canvas}</div></div>`;
  }
}

const ago = (/** @type {number} */ seconds) =>
  seconds > -0.5 ? "now" : `${Math.round(-seconds)} s ago`;
