/** @import { Order } from "../api/types.js" */
/** @import { Tone } from "../ui/widgets.js" */
import { html, nothing } from "lit";
import { words } from "../ui/format.js";
import { badge } from "../ui/widgets.js";

/**
 * For statuses, and for the steps that lead to them.
 *
 * @type {Record<string, Tone>}
 */
const TONES = {
  PENDING: "warning",
  RESERVED: "primary",
  REDEEMED: "primary",
  CONFIRMED: "success",
  SHIPPED: "success",
  REJECTED: "danger",
  REFUND_DUE: "warning",
};

export const statusBadge = (/** @type {string} */ status) =>
  badge(TONES[status] ?? "secondary", words(status));

export const orderBadges = (/** @type {Order} */ { status, settled, refunds }) => html`
  <span class="badges">
    ${statusBadge(status)}
    ${settled || status === "PENDING" ? nothing : badge("warning", "Unsettled")}
    ${refunds.some((refund) => refund.status === "DUE") ? statusBadge("REFUND_DUE") : nothing}
  </span>
`;

/** The end of an id is its random part: orders of one second share the start. */
export const shortId = (/** @type {string} */ id) => `…${id.slice(-8)}`;
