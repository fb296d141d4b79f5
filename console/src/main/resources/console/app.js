/** @import { Session } from "./api/types.js" */
/** @import { Icon } from "./ui/icons.js" */
import { html } from "lit";
import * as api from "./api/calls.js";
import { CallFailed, TOKEN_REFUSED, token } from "./api/http.js";
import { CouponsPage } from "./coupons/coupons-page.js";
import { LivePage } from "./live/live-page.js";
import { AuditPage } from "./operations/audit-page.js";
import { DeadLettersPage } from "./operations/dead-letters-page.js";
import { OrderPage } from "./orders/order-page.js";
import { OrdersPage } from "./orders/orders-page.js";
import { ImportPage } from "./products/import-page.js";
import { ProductPage } from "./products/product-page.js";
import { ProductsPage } from "./products/products-page.js";
import { signInForm } from "./sign-in.js";
import { messageOf } from "./ui/format.js";
import { icon } from "./ui/icons.js";
import { useCurrencies } from "./ui/money.js";
import { link, Route } from "./ui/route.js";
import { View } from "./ui/view.js";
import { button, empty, failure, loading } from "./ui/widgets.js";

/**
 * Those with an icon are in the menu. All but those for `monitor` need the scope `admin`.
 *
 * @type {{ path: string, title: string, view: typeof View, icon?: Icon, monitor?: true }[]}
 */
const PAGES = [
  { path: "", title: "Live sale", view: LivePage, icon: "pulse", monitor: true },
  { path: "orders", title: "Orders", view: OrdersPage, icon: "receipt" },
  { path: "orders/order", title: "Order", view: OrderPage },
  { path: "products", title: "Products", view: ProductsPage, icon: "box" },
  { path: "products/product", title: "Product", view: ProductPage },
  { path: "products/import", title: "Import", view: ImportPage },
  { path: "coupons", title: "Coupons", view: CouponsPage, icon: "tag" },
  { path: "dead-letters", title: "Dead letters", view: DeadLettersPage, icon: "letter" },
  { path: "audit", title: "Audit", view: AuditPage, icon: "shield", monitor: true },
];

/** Signs the reader in, and shows the page that the URL names. */
class Console extends View {
  /** @type {Session | undefined} */
  #session;
  /** @type {View | undefined} */
  #page;
  #complaint = "";
  #resuming = token.get() !== null;

  constructor() {
    super();
    addEventListener("hashchange", () => this.#navigate());
    addEventListener(TOKEN_REFUSED, () => {
      if (this.#session) this.#signOut("The token has expired or is no longer accepted.");
    });
    if (this.#resuming) this.#signIn();
  }

  async #signIn() {
    try {
      this.#session = await api.session();
      useCurrencies(this.#session.currencyDecimals);
      this.#navigate();
    } catch (error) {
      const status = error instanceof CallFailed ? error.status : undefined;
      if (status === 403) this.#signOut("This token has neither the scope admin nor monitor.");
      else if (status === 401 || !this.#resuming) this.#signOut(messageOf(error));
      else {
        // A service that is busy says nothing against the token that this tab has kept.
        this.#complaint = messageOf(error);
        this.requestUpdate();
      }
    }
  }

  #signOut(complaint = "") {
    token.forget();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#session = this.#page = undefined;
    this.#complaint = complaint;
    this.#resuming = false;
    this.requestUpdate();
  }

  get #allowedPages() {
    return PAGES.filter((page) => page.monitor || this.#session?.admin);
  }

  async #navigate() {
    if (!this.#session) return;
    this.route = new Route(location.hash);
    const wanted = this.#allowedPages.find((page) => page.path === this.route.page);
    document.title = `${wanted?.title ?? "No such page"} · Holdfast`;
    scrollTo(0, 0);
    if (wanted && this.#page instanceof wanted.view) {
      this.#page.route = this.route;
    } else {
      this.#page = wanted && new wanted.view();
      await this.updateComplete;
      this.querySelector("main")?.focus({ preventScroll: true });
    }
  }

  /** @override */
  render() {
    if (this.#session) return this.#frame(this.#session);
    if (this.#resuming)
      return this.#complaint ? failure(this.#complaint, () => this.#signIn()) : loading();
    return signInForm(this.#complaint, (given) => {
      token.set(given);
      this.#signIn();
    });
  }

  #frame(/** @type {Session} */ session) {
    const [section] = this.route.page.split("/");
    const menu = this.#allowedPages.map(
      (page) =>
        page.icon &&
        html`<a href=${link(page.path)} aria-current=${page.path === section ? "page" : "false"}
          >${icon(page.icon)}${page.title}</a
        >`,
    );
    return html`
      <div class="frame">
        <header class="sidebar">
          <div class="brand"><img src="console/logo.svg" alt="" />Holdfast</div>
          <nav aria-label="Main">${menu}</nav>
          <div class="account">
            <span class="text-truncate">${session.subject}</span>
            ${button("Sign out", () => this.#signOut(), "btn-plain btn-sm")}
          </div>
        </header>
        <main tabindex="-1">
          ${this.#page ?? empty("search", "No such page", "The link is wrong, or needs a token with the scope admin.")}
        </main>
      </div>
    `;
  }
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () =>
  document.documentElement.setAttribute("data-bs-theme", dark.matches ? "dark" : "light");
dark.addEventListener("change", followTheme);
followTheme();

customElements.define("holdfast-console", Console);
