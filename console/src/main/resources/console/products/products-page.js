/** @import { Page, Product } from "../api/types.js" */
import { html } from "lit";
import * as api from "../api/calls.js";
import { announce } from "../ui/dialog.js";
import { messageOf, number } from "../ui/format.js";
import { money } from "../ui/money.js";
import { Query } from "../ui/query.js";
import { link, productLink } from "../ui/route.js";
import { View } from "../ui/view.js";
import { button, empty, heading, pager, searchBox, table } from "../ui/widgets.js";
import { createProduct } from "./dialogs.js";
import { productBadge } from "./status.js";

export class ProductsPage extends View {
  #products = new Query(this, () => api.products(this.route.get("q"), this.route.get("cursor")));

  /** @override */
  render() {
    const actions = [
      button("Export CSV", download),
      html`<a class="btn btn-plain" href=${link("products/import")}>Import CSV</a>`,
      button("New product", createProduct, "btn-primary"),
    ];
    return html`
      ${heading("Products", { actions })}
      <div class="toolbar">
        ${searchBox("SKU, name or brand", this.route.get("q"), (q) => link("products", { q }))}
      </div>
      <div class="card">${this.#products.render((page) => this.#list(page))}</div>
    `;
  }

  #list(/** @type {Page<Product>} */ page) {
    if (page.items.length === 0) {
      return this.route.get("q")
        ? empty("search", "No product matches", "Try a part of its SKU, name or brand.")
        : empty("box", "No products yet", "Create one, or import a spreadsheet.");
    }
    const list = table(page.items, [
      {
        title: "Product",
        cell: ({ sku, name, brand }) =>
          html`<a href=${productLink(sku)}>${name}</a
            ><small>${sku}${brand && ` · ${brand}`}</small>`,
      },
      { title: "Status", look: "wide-only", cell: productBadge },
      { title: "Price", look: "end", cell: ({ price, currency }) => money(price, currency) },
      { title: "On hand", look: "end wide-only", cell: ({ onHand }) => number(onHand) },
      { title: "Reserved", look: "end wide-only", cell: ({ reserved }) => number(reserved) },
      { title: "Available", look: "end", cell: ({ available }) => number(available) },
    ]);
    return [list, pager(this.route, page)];
  }
}

async function download() {
  announce("Exporting all products…");
  try {
    const href = URL.createObjectURL(await api.exportProducts());
    Object.assign(document.createElement("a"), { href, download: "products.csv" }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    announce(`The export failed. ${messageOf(error)}`);
  }
}

customElements.define("products-page", ProductsPage);
