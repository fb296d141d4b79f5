/** @import { Order, Page } from "../api/types.js" */
/** @import { Route } from "../ui/route.js" */
import { html, nothing } from "lit";
import * as api from "../api/calls.js";
import { nullIfMissing } from "../api/http.js";
import { count, dateTime, words } from "../ui/format.js";
import { money } from "../ui/money.js";
import { Query } from "../ui/query.js";
import { isId, orderLink } from "../ui/route.js";
import { View } from "../ui/view.js";
import { button, card, empty, heading, pager, searchBox, table } from "../ui/widgets.js";
import { orderBadges, shortId } from "./status.js";

const STATUSES = [
  "PENDING",
  "RESERVED",
  "CONFIRMED",
  "SHIPPED",
  "REJECTED",
  "EXPIRED",
  "CANCELLED",
];

const FILTERS = [
  { label: "All", status: null, refundDue: null },
  ...STATUSES.map((status) => ({ label: words(status), status, refundDue: null })),
  { label: "Refunds due", status: null, refundDue: "true" },
];

/** @typedef {{ title: string, by: string | null, page: Page<Order> }} Matches */

/**
 * A text may be an id, a reference or a customer, or several of them, so each is looked up through
 * its own index. The route's `by` narrows that to one, for its further pages.
 *
 * @param {Route} route
 * @returns {Promise<Matches[]>}
 */
async function find(route) {
  const [text, by] = [route.get("q"), route.get("by")];
  const filter = {
    status: route.get("status"),
    refundDue: route.get("refundDue"),
    cursor: route.get("cursor"),
  };
  if (!text) return [{ title: "Newest first", by: null, page: await api.orders(filter) }];

  /** @type {(title: string, field: string) => Promise<Matches>[]} */
  const byField = (title, field) =>
    by && by !== field
      ? []
      : [api.orders({ ...filter, [field]: text }).then((page) => ({ title, by: field, page }))];
  const byId = async () => {
    const order = !by && isId(text) && (await api.order(text).catch(nullIfMissing));
    return {
      title: "With this id",
      by: null,
      page: { items: order ? [order] : [], nextCursor: null },
    };
  };
  return Promise.all([
    byId(),
    ...byField("With this reference", "reference"),
    ...byField("Of this customer", "customerId"),
  ]);
}

export class OrdersPage extends View {
  #matches = new Query(this, () => find(this.route));

  /** @override */
  render() {
    const { route } = this;
    const filters = FILTERS.map(({ label, status, refundDue }) => {
      const current = route.get("status") === status && route.get("refundDue") === refundDue;
      return html`<a
        href=${route.with({ status, refundDue, cursor: null })}
        aria-current=${current ? "true" : "false"}
        >${label}</a
      >`;
    });
    return html`
      ${heading("Orders", { actions: button("Refresh", () => this.#matches.load()) })}
      <div class="toolbar">
        ${searchBox("Order id, reference or customer", route.get("q"), (q) => route.with({ q, by: null, cursor: null }))}
        <nav class="filters" aria-label="Status">${filters}</nav>
      </div>
      ${this.#matches.render((matches) => this.#lists(matches))}
    `;
  }

  #lists(/** @type {Matches[]} */ matches) {
    const found = matches.filter(({ page }) => page.items.length > 0);
    if (found.length === 0) {
      const advice = this.route.get("q")
        ? "A search needs the whole id, reference or customer, in the same letter case."
        : "They appear here as soon as they are placed.";
      return html`<div class="card">${empty("receipt", "No such orders", advice)}</div>`;
    }
    return found.map(({ title, by, page }) =>
      card(title, [ordersTable(page.items), pager(this.route, page, "cursor", { by })]),
    );
  }
}

const ordersTable = (/** @type {Order[]} */ orders) =>
  table(orders, [
    {
      title: "Order",
      cell: ({ id, reference, customerId }) =>
        html`<a href=${orderLink(id)}>${reference ?? shortId(id)}</a
          ><small class="narrow-only">${customerId}</small>`,
    },
    { title: "Customer", look: "wide-only", cell: ({ customerId }) => customerId },
    { title: "Items", look: "wide-only", cell: items },
    {
      title: "Status",
      cell: (order) =>
        html`${orderBadges(order)}${order.reason ? html`<small>${words(order.reason)}</small>` : nothing}`,
    },
    {
      title: "Placed",
      look: "wide-only text-nowrap muted",
      cell: ({ createdAt }) => dateTime(createdAt),
    },
    { title: "Total", look: "end", cell: ({ total, currency }) => money(total, currency) },
  ]);

function items(/** @type {Order} */ { lines: [first, ...more] }) {
  const rest =
    more.length > 0 ? html`<small>and ${count(more.length, "more line")}</small>` : nothing;
  return html`${first?.quantity} × ${first?.name ?? first?.sku}${rest}`;
}

customElements.define("orders-page", OrdersPage);
