// Every call that the console makes. Those under console-api/ are order-service's ForwardingController.

/** @import * as T from "./types.js" */
import { json, send } from "./http.js";

/** @type {T.Service[]} */
export const SERVICES = ["order", "inventory", "coupon"];

const AT = { order: ".", inventory: "console-api/inventory", coupon: "console-api/coupon" };
const PAGE_SIZE = 25;
const LONG_SECONDS = 600;
// More than the longest budget that a deployment may give a gathered answer.
const GATHER_SECONDS = 35;

const orderPath = (/** @type {string} */ id) => `orders/${encodeURIComponent(id)}`;
const productPath = (/** @type {string} */ sku) =>
  `${AT.inventory}/products/${encodeURIComponent(sku)}`;
const couponPath = (/** @type {string} */ code) =>
  `${AT.coupon}/coupons/${encodeURIComponent(code)}`;

/**
 * @template Item
 * @param {string} path
 * @param {Record<string, string | null>} query
 * @returns {Promise<T.Page<Item>>}
 */
const page = (path, query) => json("GET", path, { query: { ...query, limit: PAGE_SIZE } });

/** @type {() => Promise<T.Session>} */
export const session = () => json("GET", "console-api/session");

/** @type {() => Promise<T.Overview>} */
export const overview = () => json("GET", "overview", { seconds: GATHER_SECONDS });

/** @type {(query: Record<string, string | null>) => Promise<T.Page<T.Order>>} */
export const orders = (query) => page("orders", query);

/** @type {(id: string) => Promise<T.Order>} */
export const order = (id) => json("GET", orderPath(id));

/** @type {(id: string) => Promise<T.Timeline>} */
export const timeline = (id) =>
  json("GET", `${orderPath(id)}/timeline`, { seconds: GATHER_SECONDS });

/** @type {(id: string, refund: boolean) => Promise<T.Order>} */
export const cancelOrder = (id, refund) =>
  json("POST", `${orderPath(id)}/cancel`, { body: { refund }, headers: { Prefer: "wait=3" } });

/** @type {(id: string, refundId: string) => Promise<T.Order>} */
export const markRefundPaid = (id, refundId) =>
  json("POST", `${orderPath(id)}/refunds/${refundId}/paid`);

/** @type {(q: string | null, cursor: string | null) => Promise<T.Page<T.Product>>} */
export const products = (q, cursor) => page(`${AT.inventory}/products`, { q, cursor });

/** @type {(sku: string) => Promise<T.Product>} */
export const product = (sku) => json("GET", productPath(sku));

/** @type {(sku: string, body: T.ProductDetails) => Promise<T.Product>} */
export const putProduct = (sku, body) => json("PUT", productPath(sku), { body });

/** @type {(sku: string, body: Partial<T.ProductDetails>) => Promise<T.Product>} */
export const patchProduct = (sku, body) => json("PATCH", productPath(sku), { body });

/** @type {(sku: string, body: { onHand: number | null, countedAt: string | null }) => Promise<T.Product>} */
export const countStock = (sku, body) => json("PUT", `${productPath(sku)}/stock`, { body });

/** @type {(sku: string, body: { delta: number | null, reason: string }, key: string) => Promise<T.Product>} */
export const adjustStock = (sku, body, key) =>
  json("POST", `${productPath(sku)}/stock-adjustments`, {
    body,
    headers: { "Idempotency-Key": key },
  });

/** @type {(sku: string, cursor: string | null) => Promise<T.Page<T.Movement>>} */
export const ledger = (sku, cursor) => page(`${productPath(sku)}/ledger`, { cursor });

/** @typedef {{ content: Blob, charset: string, countedAt: string | null }} Sheet */

/** @type {(sheet: Sheet, dryRun: boolean) => Promise<T.ImportResult>} */
export const importProducts = ({ content, charset, countedAt }, dryRun) =>
  json("POST", `${AT.inventory}/product-imports`, {
    query: { dryRun, countedAt },
    body: content,
    headers: { "Content-Type": `text/csv; charset=${charset}` },
    seconds: LONG_SECONDS,
  });

export async function exportProducts() {
  const options = { headers: { Accept: "text/csv" }, seconds: LONG_SECONDS };
  return (await send("GET", `${AT.inventory}/products`, options)).blob();
}

/** @type {(cursor: string | null) => Promise<T.Page<T.Coupon>>} */
export const coupons = (cursor) => page(`${AT.coupon}/coupons`, { cursor });

/** @type {(code: string) => Promise<T.Coupon>} */
export const coupon = (code) => json("GET", couponPath(code));

/** @type {(body: T.CouponTerms) => Promise<T.Coupon>} */
export const createCoupon = (body) => json("POST", `${AT.coupon}/coupons`, { body });

/** @type {(body: T.CouponTerms) => Promise<T.Coupon>} */
export const replaceCoupon = (body) => json("PUT", couponPath(body.code), { body });

/** @type {(code: string) => Promise<unknown>} */
export const deleteCoupon = (code) => send("DELETE", couponPath(code));

/** @type {(service: T.Service, cursor: string | null) => Promise<T.Page<T.DeadLetter>>} */
export const deadLetters = (service, cursor) => page(`${AT[service]}/dead-letters`, { cursor });

/** @type {(service: T.Service, id: string) => Promise<unknown>} */
export const replayLetter = (service, id) =>
  send("POST", `${AT[service]}/dead-letters/${id}/replay`);

/** @type {(service: T.Service, id: string) => Promise<unknown>} */
export const discardLetter = (service, id) => send("DELETE", `${AT[service]}/dead-letters/${id}`);

/** @type {(service: T.Service) => Promise<T.Audit>} */
export const audit = (service) => json("GET", `${AT[service]}/audit`, { seconds: LONG_SECONDS });
