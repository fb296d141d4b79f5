const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 2 });
const CHANGE = new Intl.NumberFormat(undefined, { signDisplay: "exceptZero" });
const DATE_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export const number = (/** @type {number} */ value) => NUMBER.format(value);

export const change = (/** @type {number} */ value) => (value ? CHANGE.format(value) : "–");

export const dateTime = (/** @type {string} */ time) => DATE_TIME.format(new Date(time));

/**
 * @param {number} n
 * @param {string} noun one whose plural takes an s
 */
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** INSUFFICIENT_STOCK becomes "Insufficient stock". */
export const words = (/** @type {string} */ code) =>
  code.charAt(0).toUpperCase() + code.slice(1).toLowerCase().replaceAll("_", " ");

export function duration(/** @type {number} */ millis) {
  if (millis < 1000) return `${Math.round(millis)} ms`;
  if (millis < 60_000) return `${number(Math.round(millis / 100) / 10)} s`;
  if (millis < 2 * 3_600_000) return `${Math.round(millis / 60_000)} min`;
  if (millis < 48 * 3_600_000) return `${Math.round(millis / 3_600_000)} h`;
  return `${Math.round(millis / 86_400_000)} days`;
}

export const messageOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : String(error);
