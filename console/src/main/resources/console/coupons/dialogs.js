/** @import { Coupon, CouponTerms } from "../api/types.js" */
/** @import { Entries } from "../ui/fields.js" */
import * as api from "../api/calls.js";
import { ask } from "../ui/dialog.js";
import {
  choiceField,
  linesField,
  moneyField,
  numberField,
  textField,
  timeField,
} from "../ui/fields.js";
import { currencies } from "../ui/money.js";

const ISSUED_STAY = "Coupons that customers have already claimed keep their terms.";

const termFields = (/** @type {Partial<CouponTerms>} */ terms) => [
  numberField("Percent off", "percentOff", terms.percentOff, { hint: "Either this or an amount." }),
  moneyField("Amount off", "amountOff", terms.amountOff, terms.currency),
  choiceField("Currency", "currency", ["", ...currencies()], terms.currency, {
    hint: "Needed with any amount.",
  }),
  moneyField("Largest discount", "maxDiscount", terms.maxDiscount, terms.currency),
  moneyField("Smallest subtotal", "minOrderAmount", terms.minOrderAmount, terms.currency),
  numberField("Limit per customer", "perCustomerLimit", terms.perCustomerLimit),
  numberField("Limit in all", "totalLimit", terms.totalLimit, {
    hint: "Empty means no limit.",
    wide: true,
  }),
  timeField("Starts", "startsAt", terms.startsAt),
  timeField("Expires", "expiresAt", terms.expiresAt),
  linesField("Only these SKUs", "skus", terms.skus, { hint: "One on each line." }),
  linesField("Or these brands", "brands", terms.brands, {
    hint: "With neither, it fits any product.",
  }),
];

/**
 * @param {Entries} entries
 * @param {Coupon} [original]
 * @returns {CouponTerms}
 */
const readTerms = (entries, original) => ({
  code: original?.code ?? entries.text("code"),
  percentOff: entries.number("percentOff"),
  amountOff: entries.money("amountOff"),
  currency: entries.text("currency") || null,
  maxDiscount: entries.money("maxDiscount"),
  minOrderAmount: entries.money("minOrderAmount"),
  perCustomerLimit: entries.number("perCustomerLimit"),
  totalLimit: entries.number("totalLimit"),
  startsAt: entries.time("startsAt", original?.startsAt),
  expiresAt: entries.time("expiresAt", original?.expiresAt),
  skus: entries.lines("skus"),
  brands: entries.lines("brands"),
});

export const createCoupon = () =>
  ask({
    title: "New coupon",
    fields: [
      textField("Code", "code", "", { required: true, wide: true }),
      termFields({ perCustomerLimit: 1 }),
    ],
    action: "Create coupon",
    run: (entries) =>
      api.createCoupon(readTerms(entries)).then(({ code }) => `${code} is created.`),
  });

const termsOf = (/** @type {Coupon} */ coupon) => JSON.stringify({ ...coupon, claimed: null });

/** Saving replaces every term, so it is refused if the form was filled from outdated ones. */
export const editCoupon = (/** @type {Coupon} */ coupon) =>
  ask({
    title: `Edit ${coupon.code}`,
    about: ISSUED_STAY,
    fields: termFields(coupon),
    action: "Save",
    run: async (entries) => {
      const terms = readTerms(entries, coupon);
      if (termsOf(await api.coupon(coupon.code)) !== termsOf(coupon))
        throw new Error("It has been changed meanwhile. To see how, close this and start again.");
      await api.replaceCoupon(terms);
      return `${coupon.code} is saved.`;
    },
  });

export const deleteCoupon = (/** @type {Coupon} */ { code }) =>
  ask({
    title: `Delete ${code}?`,
    about: `Nobody can claim it any more, and the code can never be given to another coupon. ${ISSUED_STAY}`,
    action: "Delete coupon",
    dangerous: true,
    run: () => api.deleteCoupon(code).then(() => `${code} is deleted.`),
  });
