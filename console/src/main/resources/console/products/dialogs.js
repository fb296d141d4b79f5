/** @import { Product, ProductDetails } from "../api/types.js" */
/** @import { Entries } from "../ui/fields.js" */
import * as api from "../api/calls.js";
import { CallFailed, nullIfMissing } from "../api/http.js";
import { ask } from "../ui/dialog.js";
import {
  choiceField,
  InvalidEntry,
  moneyField,
  numberField,
  switchField,
  textField,
  timeField,
} from "../ui/fields.js";
import { number } from "../ui/format.js";
import { currencies } from "../ui/money.js";
import { productLink } from "../ui/route.js";

const REQUIRED = { required: true };

const detailFields = (/** @type {Partial<ProductDetails>} */ product) => [
  textField("Name", "name", product.name, { required: true, wide: true }),
  moneyField("Price", "price", product.price, product.currency, REQUIRED),
  choiceField("Currency", "currency", ["", ...currencies()], product.currency, REQUIRED),
  textField("Brand", "brand", product.brand),
  numberField("Limit per customer", "maxPerCustomer", product.maxPerCustomer),
  timeField("Sale starts", "saleStartsAt", product.saleStartsAt),
  timeField("Sale ends", "saleEndsAt", product.saleEndsAt),
  switchField("Active: customers can see and order it", "active", product.active),
];

/**
 * @param {Entries} entries
 * @param {Product} [original]
 * @returns {ProductDetails}
 */
function readDetails(entries, original) {
  const price = entries.money("price");
  if (price === null) throw new InvalidEntry("price", "price is required.");
  return {
    name: entries.text("name"),
    price,
    currency: entries.text("currency"),
    brand: entries.text("brand") || null,
    maxPerCustomer: entries.number("maxPerCustomer"),
    saleStartsAt: entries.time("saleStartsAt", original?.saleStartsAt),
    saleEndsAt: entries.time("saleEndsAt", original?.saleEndsAt),
    active: entries.isOn("active"),
  };
}

export const createProduct = () =>
  ask({
    title: "New product",
    fields: [
      textField("SKU", "sku", "", { required: true, wide: true }),
      detailFields({ active: true }),
    ],
    action: "Create product",
    run: async (entries) => {
      const sku = entries.text("sku");
      if (/^\.{0,2}$/.test(sku)) throw new InvalidEntry("sku", "sku must not be blank, . or ..");
      // PUT would replace it without a word.
      if (await api.product(sku).catch(nullIfMissing))
        throw new InvalidEntry("sku", "sku is taken by another product.");
      const created = await api.putProduct(sku, readDetails(entries));
      location.hash = productLink(created.sku);
      return "The product is created. Count its stock to put it on sale.";
    },
  });

/** Sends only what was changed, so that a colleague's edit of another field stands. */
export const editProduct = (/** @type {Product} */ product) =>
  ask({
    title: `Edit ${product.sku}`,
    fields: detailFields(product),
    action: "Save",
    run: async (entries) => {
      const details = readDetails(entries, product);
      const { price, currency } = details;
      const changed = Object.entries(details).filter(
        ([name, value]) => value !== Reflect.get(product, name),
      );
      // A price means nothing without its currency.
      const repriced = price !== product.price || currency !== product.currency;
      await api.patchProduct(product.sku, {
        ...Object.fromEntries(changed),
        ...(repriced && { price, currency }),
      });
      return "The product is saved.";
    },
  });

export const countStock = (/** @type {Product} */ { sku }) =>
  ask({
    title: `Count ${sku}`,
    about:
      "Count every unit on the shelf, reserved ones included. What has moved since the count is applied on top.",
    fields: [
      numberField("Units on hand", "onHand", null, REQUIRED),
      timeField("Counted at", "countedAt", null, { hint: "Your local time. Empty means now." }),
    ],
    action: "Save count",
    run: async (entries) =>
      stockNow(
        await api.countStock(sku, {
          onHand: entries.number("onHand"),
          countedAt: entries.time("countedAt"),
        }),
      ),
  });

export function adjustStock(/** @type {Product} */ { sku }) {
  let key = newKey();
  return ask({
    title: `Adjust ${sku}`,
    fields: [
      numberField("Change in units", "delta", null, {
        required: true,
        hint: "Negative for a loss.",
      }),
      textField("Reason", "reason", "", REQUIRED),
    ],
    action: "Adjust stock",
    run: async (entries) => {
      try {
        return stockNow(
          await api.adjustStock(
            sku,
            { delta: entries.number("delta"), reason: entries.text("reason") },
            key,
          ),
        );
      } catch (error) {
        // A refusal is kept with its key. After any other failure the same key makes a retry safe.
        if (error instanceof CallFailed && [400, 409].includes(error.status)) key = newKey();
        throw error;
      }
    },
  });
}

const stockNow = (/** @type {Product} */ { onHand, available }) =>
  `${number(onHand)} on hand, ${number(available)} available.`;

// Not randomUUID, which a page that came by plain HTTP lacks.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
