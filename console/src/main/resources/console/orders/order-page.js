/** @import { Order, Refund } from "../api/types.js" */
import { html, nothing } from "lit";
import * as api from "../api/calls.js";
import { CallFailed } from "../api/http.js";
import { ask } from "../ui/dialog.js";
import { dateTime, number, words } from "../ui/format.js";
import { money } from "../ui/money.js";
import { Query } from "../ui/query.js";
import { link, productLink } from "../ui/route.js";
import { View } from "../ui/view.js";
import { badge, button, card, facts, heading, table } from "../ui/widgets.js";
import { orderBadges, shortId } from "./status.js";
import { lanes } from "./timeline.js";

const FRESH = { refreshMillis: 2000 };

export class OrderPage extends View {
  // Apart, so that the order never waits for a service that is slow to give its lane.
  #order = new Query(this, () => api.order(this.#id), FRESH);
  #timeline = new Query(this, () => api.timeline(this.#id), FRESH);

  get #id() {
    return this.route.get("id") ?? "";
  }

  /** @override */
  render() {
    const order = this.#order.value;
    const open = order && ["PENDING", "RESERVED", "CONFIRMED"].includes(order.status);
    return html`
      ${heading(
        html`Order ${order?.reference ?? shortId(this.#id)} ${order && orderBadges(order)}`,
        {
          back: [link("orders"), "Orders"],
          actions: open ? button("Cancel order…", () => this.#cancel(order)) : nothing,
        },
      )}
      ${this.#order.render(
        (order) => html`
          <div class="columns two-to-one align-items-start">
            <div class="stack">
              ${order.refunds.length > 0 ? card("Refunds", this.#refunds(order)) : nothing}
              ${card("Timeline", this.#timeline.render(lanes))}
              ${card("Items", [lines(order), bill(order)])}
            </div>
            <div class="stack">
              ${card("Details", details(order))}
              ${optionalFacts(
                "Payments",
                order.payments.map((paid) => [paid.reference, money(paid.amount, paid.currency)]),
              )}
              ${optionalFacts("Metadata", Object.entries(order.metadata))}
            </div>
          </div>
        `,
      )}
    `;
  }

  #refunds(/** @type {Order} */ order) {
    return table(order.refunds, [
      {
        title: "Reason",
        cell: (refund) =>
          html`${words(refund.reason)}<small>Payment ${refund.paymentReference}</small>`,
      },
      { title: "Amount", look: "end", cell: ({ amount, currency }) => money(amount, currency) },
      {
        title: "Status",
        look: "end",
        cell: (refund) =>
          refund.status === "PAID"
            ? badge("success", "Paid")
            : button("Mark as paid…", () => this.#markPaid(order, refund), "btn-plain btn-sm"),
      },
    ]);
  }

  /** Asks for a refund only if the reader saw a paid order. One paid meanwhile is refused. */
  async #cancel(/** @type {Order} */ order) {
    const paid = order.status === "CONFIRMED";
    await ask({
      title: "Cancel this order?",
      about: `Its stock and its coupon are given back.${paid ? " It is paid, so what remains of the payment becomes a refund that is due." : ""} This cannot be undone.`,
      action: paid ? "Cancel and refund" : "Cancel order",
      dangerous: true,
      run: async () => {
        const { status, settled } = await api.cancelOrder(order.id, paid).catch(explainIfPaid);
        return `The order is ${status.toLowerCase()}.${settled ? "" : " Another service has yet to apply that."}`;
      },
    });
    this.#reload();
  }

  /**
   * @param {Order} order
   * @param {Refund} refund
   */
  async #markPaid(order, refund) {
    await ask({
      title: "Mark this refund as paid?",
      about: `Holdfast moves no money. Do this once your payment provider has paid back ${money(refund.amount, refund.currency)}.`,
      action: "Mark as paid",
      run: () =>
        api.markRefundPaid(order.id, refund.id).then(() => "The refund is marked as paid."),
    });
    this.#reload();
  }

  #reload() {
    this.#order.load();
    this.#timeline.load();
  }
}

/** @returns {never} */
function explainIfPaid(/** @type {unknown} */ error) {
  if (!(error instanceof CallFailed) || error.problem.code !== "ORDER_PAID") throw error;
  throw new Error("It has just been paid. To cancel it with a refund, close this and start again.");
}

const details = (/** @type {Order} */ order) =>
  facts([
    ["Id", html`<code>${order.id}</code>`],
    [
      "Customer",
      html`<a href=${link("orders", { q: order.customerId, by: "customerId" })}
        >${order.customerId}</a
      >`,
    ],
    ["Reference", order.reference],
    ["Reason", order.reason && words(order.reason)],
    ["Coupon", order.couponCode ?? order.couponId],
    ["Placed", dateTime(order.createdAt)],
    [
      "Held until",
      order.status === "RESERVED" && order.expiresAt ? dateTime(order.expiresAt) : null,
    ],
  ]);

const lines = (/** @type {Order} */ { lines, currency }) =>
  table(lines, [
    {
      title: "Product",
      cell: ({ sku, name }) =>
        html`<a href=${productLink(sku)}>${name ?? sku}</a><small>${name && sku}</small>`,
    },
    {
      title: "Quantity",
      look: "end",
      cell: ({ quantity, returned }) =>
        html`${number(quantity)}${returned ? html`<small>${number(returned)} returned</small>` : nothing}`,
    },
    { title: "Price", look: "end wide-only", cell: ({ unitPrice }) => money(unitPrice, currency) },
    {
      title: "Amount",
      look: "end",
      cell: ({ unitPrice, quantity }) => money(unitPrice && unitPrice * quantity, currency),
    },
  ]);

function bill(/** @type {Order} */ { subtotal, discount, charges, total, currency }) {
  if (total === null) return nothing;
  return html`<div class="bill">
    ${facts([
      ["Subtotal", money(subtotal, currency)],
      ["Discount", discount ? `−${money(discount, currency)}` : null],
      ...charges.map(
        ({ name, amount }) => /** @type {[string, string]} */ ([name, money(amount, currency)]),
      ),
      ["Total", money(total, currency)],
    ])}
  </div>`;
}

/** @type {(title: string, entries: [string, string][]) => unknown} */
const optionalFacts = (title, entries) =>
  entries.length > 0 ? card(title, facts(entries)) : nothing;

customElements.define("order-page", OrderPage);
