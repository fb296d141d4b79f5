/** @import { Movement, Page, Product } from "../api/types.js" */
import { html, nothing } from "lit";
import * as api from "../api/calls.js";
import { shortId } from "../orders/status.js";
import { change, dateTime, number, words } from "../ui/format.js";
import { money } from "../ui/money.js";
import { Query } from "../ui/query.js";
import { link, orderLink } from "../ui/route.js";
import { View } from "../ui/view.js";
import { button, card, empty, facts, figure, heading, pager, table } from "../ui/widgets.js";
import { adjustStock, countStock, editProduct } from "./dialogs.js";
import { productBadge } from "./status.js";

export class ProductPage extends View {
  #product = new Query(this, () => api.product(this.#sku), { refreshMillis: 2000 });
  // It stands still, so that a line can be read and clicked in the middle of a drop.
  #ledger = new Query(this, () => api.ledger(this.#sku, this.route.get("cursor")));

  get #sku() {
    return this.route.get("sku") ?? "";
  }

  /** @override */
  render() {
    const product = this.#product.value;
    const actions = product && [
      button("Adjust stock…", () => this.#after(adjustStock(product))),
      button("Count stock…", () => this.#after(countStock(product))),
      button("Edit…", () => this.#after(editProduct(product)), "btn-primary"),
    ];
    const title = product ? html`${product.name} ${productBadge(product)}` : this.#sku;
    const refresh = button("Refresh", () => this.#ledger.load(), "btn-plain btn-sm");
    return html`
      ${heading(title, { back: [link("products"), "Products"], actions })}
      ${this.#product.render(
        (product) => html`
          <div class="figures">${stockFigures(product)}</div>
          <div class="columns two-to-one align-items-start">
            ${card(
              "Ledger",
              this.#ledger.render((page) => this.#movements(page)),
              refresh,
            )}
            ${card("Details", details(product))}
          </div>
        `,
      )}
    `;
  }

  #movements(/** @type {Page<Movement>} */ page) {
    if (page.items.length === 0)
      return empty("box", "No movements yet", "Count the stock to put it on sale.");
    const list = table(page.items, [
      {
        title: "Movement",
        cell: ({ kind, reason }) => html`${words(kind)}<small>${reason}</small>`,
      },
      {
        title: "Order",
        cell: ({ orderId }) =>
          orderId
            ? html`<a class="text-nowrap" href=${orderLink(orderId)}>${shortId(orderId)}</a>`
            : nothing,
      },
      { title: "When", look: "wide-only text-nowrap muted", cell: ({ at }) => dateTime(at) },
      { title: "On hand", look: "end", cell: ({ onHandDelta }) => change(onHandDelta) },
      { title: "Reserved", look: "end", cell: ({ reservedDelta }) => change(reservedDelta) },
    ]);
    return [list, pager(this.route, page)];
  }

  async #after(/** @type {Promise<unknown>} */ dialog) {
    await dialog;
    this.#product.load();
    this.#ledger.load();
  }
}

const stockFigures = (/** @type {Product} */ product) => [
  figure("Available", number(product.available), "Can be ordered"),
  figure("Reserved", number(product.reserved), "Held, or paid and not shipped"),
  figure("On hand", number(product.onHand), "On the shelf"),
  figure("Shortfall", number(product.shortfall), "Reserved, and not on the shelf"),
];

const details = (/** @type {Product} */ product) =>
  facts([
    ["SKU", product.sku],
    ["Price", money(product.price, product.currency)],
    ["Brand", product.brand],
    ["Limit per customer", product.maxPerCustomer ?? "None"],
    ["Sale starts", product.saleStartsAt && dateTime(product.saleStartsAt)],
    ["Sale ends", product.saleEndsAt && dateTime(product.saleEndsAt)],
    ["Last counted", product.countedAt ? dateTime(product.countedAt) : "Never"],
  ]);

customElements.define("product-page", ProductPage);
