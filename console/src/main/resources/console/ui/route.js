/** Where the reader is. All of it is in the URL's fragment, so any view can be sent as a link. */
export class Route {
  constructor(/** @type {string} */ hash) {
    const [, page = "", query] = /^#\/([^?]*)\??(.*)$/.exec(hash) ?? [];
    this.page = page;
    this.parameters = new URLSearchParams(query);
  }

  get(/** @type {string} */ name) {
    return this.parameters.get(name);
  }

  /** A link to this page with some parameters changed. */
  with(/** @type {Record<string, string | null>} */ changes) {
    return link(this.page, { ...Object.fromEntries(this.parameters), ...changes });
  }
}

/**
 * @param {string} page
 * @param {Record<string, string | null>} parameters less what is null or empty
 */
export function link(page, parameters = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) if (value) query.set(name, value);
  return `#/${page}${query.size ? `?${query}` : ""}`;
}

export const orderLink = (/** @type {string} */ id) => link("orders/order", { id });

export const productLink = (/** @type {string} */ sku) => link("products/product", { sku });

export const isId = (/** @type {string} */ text) =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);
