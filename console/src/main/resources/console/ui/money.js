// Amounts pass between text and minor units by their digits alone, never by way of a fraction.

/**
 * The services' own ISO 4217 table. Browsers go by custom instead, and would show a hundred times
 * too much for rupiah, say.
 *
 * @type {Record<string, number>}
 */
let decimalsByCurrency = {};

export function useCurrencies(/** @type {Record<string, number>} */ table) {
  decimalsByCurrency = table;
}

export const currencies = () => Object.keys(decimalsByCurrency).sort();

function decimalsOf(/** @type {string} */ currency) {
  const decimals = decimalsByCurrency[currency];
  if (decimals === undefined) throw new RangeError("needs a currency");
  return decimals;
}

/**
 * As a field shows it: 1999 in EUR is "19.99".
 *
 * @param {number} amount not negative
 * @param {string} currency
 */
export function toMajor(amount, currency) {
  const decimals = decimalsOf(currency);
  const digits = String(amount).padStart(decimals + 1, "0");
  const major = decimals ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
  return /** @type {`${number}`} */ (major);
}

/**
 * Throws a RangeError whose message goes on from the field's name.
 *
 * @param {string} text
 * @param {string} currency
 */
export function toMinor(text, currency) {
  const decimals = decimalsOf(currency);
  const [, whole, mark, fraction = ""] = /^(\d{1,13})(?:([.,])(\d+))?$/.exec(text) ?? [];
  const mayBeThousands = mark === "," && fraction.length === 3;
  if (!whole || fraction.length > decimals || mayBeThousands) {
    const example = toMajor(1250 * 10 ** decimals, currency);
    throw new RangeError(`must be written like ${example} in ${currency}`);
  }
  return Number(whole + fraction.padEnd(decimals, "0"));
}

/**
 * As the reader's locale writes it, or a dash for what has no price yet.
 *
 * @param {number | null} amount
 * @param {string | null} currency
 * @param {string} [locale]
 */
export function money(amount, currency, locale) {
  if (amount === null || currency === null) return "–";
  const decimals = decimalsOf(currency);
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }).format(toMajor(amount, currency));
}
