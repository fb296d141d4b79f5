/** @import { Coupon, Page } from "../api/types.js" */
/** @import { Route } from "../ui/route.js" */
import { html, nothing } from "lit";
import * as api from "../api/calls.js";
import { nullIfMissing } from "../api/http.js";
import { count, dateTime, number } from "../ui/format.js";
import { money } from "../ui/money.js";
import { Query } from "../ui/query.js";
import { link } from "../ui/route.js";
import { View } from "../ui/view.js";
import { badge, button, empty, heading, meter, pager, searchBox, table } from "../ui/widgets.js";
import { createCoupon, deleteCoupon, editCoupon } from "./dialogs.js";

/** @returns {Promise<Page<Coupon>>} */
async function find(/** @type {Route} */ route) {
  const code = route.get("q");
  if (!code) return api.coupons(route.get("cursor"));
  const coupon = await api.coupon(code).catch(nullIfMissing);
  return { items: coupon ? [coupon] : [], nextCursor: null };
}

export class CouponsPage extends View {
  #coupons = new Query(this, () => find(this.route));

  /** @override */
  render() {
    return html`
      ${heading("Coupons", { actions: button("New coupon", () => this.#after(createCoupon()), "btn-primary") })}
      <div class="toolbar">
        ${searchBox("Coupon code", this.route.get("q"), (q) => link("coupons", { q }))}
      </div>
      <div class="card">${this.#coupons.render((page) => this.#list(page))}</div>
    `;
  }

  #list(/** @type {Page<Coupon>} */ page) {
    if (page.items.length === 0) {
      return this.route.get("q")
        ? empty("search", "No coupon has this code", "A search needs the whole code.")
        : empty(
            "tag",
            "No coupons yet",
            "Create one, and customers can claim it or type its code.",
          );
    }
    const list = table(page.items, [
      {
        title: "Coupon",
        cell: (coupon) => html`<strong>${coupon.code}</strong><small>${offer(coupon)}</small>`,
      },
      { title: "Status", look: "wide-only", cell: status },
      { title: "Valid", look: "wide-only muted", cell: validity },
      { title: "Claimed", look: "text-nowrap", cell: claims },
      {
        title: "Actions",
        look: "end",
        cell: (coupon) =>
          html`<div class="actions">
            ${button("Edit…", () => this.#after(editCoupon(coupon)), "btn-plain btn-sm")}
            ${button("Delete…", () => this.#after(deleteCoupon(coupon)), "btn-plain btn-sm")}
          </div>`,
      },
    ]);
    return [list, pager(this.route, page)];
  }

  async #after(/** @type {Promise<unknown>} */ dialog) {
    await dialog;
    this.#coupons.load();
  }
}

const offer = (
  /** @type {Coupon} */ {
    percentOff,
    amountOff,
    currency,
    maxDiscount,
    minOrderAmount,
    skus,
    brands,
  },
) =>
  [
    `${percentOff === null ? money(amountOff, currency) : `${number(percentOff)}%`} off`,
    maxDiscount && `at most ${money(maxDiscount, currency)}`,
    minOrderAmount && `from ${money(minOrderAmount, currency)}`,
    skus && count(skus.length, "SKU"),
    brands && count(brands.length, "brand"),
  ]
    .filter(Boolean)
    .join(" · ");

function status(/** @type {Coupon} */ { startsAt, expiresAt, totalLimit, claimed }) {
  if (startsAt && Date.parse(startsAt) > Date.now()) return badge("primary", "Scheduled");
  if (expiresAt && Date.parse(expiresAt) <= Date.now()) return badge("secondary", "Expired");
  return claimed < (totalLimit ?? Infinity)
    ? badge("success", "Open")
    : badge("warning", "All claimed");
}

function validity(/** @type {Coupon} */ { startsAt, expiresAt }) {
  if (!startsAt && !expiresAt) return "Always";
  return [
    startsAt && html`<div>From ${dateTime(startsAt)}</div>`,
    expiresAt && html`<div>Until ${dateTime(expiresAt)}</div>`,
  ];
}

const claims = (/** @type {Coupon} */ { claimed, totalLimit }) =>
  html`${number(claimed)}
  ${totalLimit ? html`<span class="muted">of ${number(totalLimit)}</span>${meter(claimed, totalLimit, "Share claimed")}` : nothing}`;

customElements.define("coupons-page", CouponsPage);
