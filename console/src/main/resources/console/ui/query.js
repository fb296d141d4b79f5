/** @import { View } from "./view.js" */
import { html, nothing } from "lit";
import { messageOf } from "./format.js";
import { failure, loading } from "./widgets.js";

/**
 * Data that a view shows. It loads when the view appears or its route changes, and can keep itself
 * fresh. Only the latest load counts, so a slow answer never replaces a newer one.
 *
 * @template T
 */
export class Query {
  /** @type {T | undefined} */
  value;
  /** @type {string | undefined} */
  error;

  #view;
  #read;
  #refreshMillis;
  /** @type {unknown} */
  #route;
  #latestLoad = 0;
  #timer = 0;

  /**
   * @param {View} view
   * @param {() => Promise<T>} read
   * @param {{ refreshMillis?: number }} options
   */
  constructor(view, read, { refreshMillis } = {}) {
    this.#view = view;
    this.#read = read;
    this.#refreshMillis = refreshMillis;
    view.addController(this);
  }

  hostUpdate() {
    if (this.#route === this.#view.route) return;
    this.#route = this.#view.route;
    this.value = this.error = undefined;
    this.load();
  }

  hostDisconnected() {
    clearTimeout(this.#timer);
    this.#latestLoad++;
  }

  async load() {
    if (!this.#view.isConnected) return;
    clearTimeout(this.#timer);
    const load = ++this.#latestLoad;
    const [outcome] = await Promise.allSettled([this.#read()]);
    if (load !== this.#latestLoad) return;
    this.error = outcome.status === "rejected" ? messageOf(outcome.reason) : undefined;
    if (outcome.status === "fulfilled") this.value = outcome.value;
    this.#view.requestUpdate();
    this.#refreshLater();
  }

  /** After a failed refresh, what was read before stays, and is marked as old. */
  render(/** @type {(value: T) => unknown} */ show) {
    const { value, error } = this;
    if (value === undefined) return error ? failure(error, () => this.load()) : loading();
    return html`${error ? failure(`${error} What follows may be out of date.`) : nothing}${show(value)}`;
  }

  #refreshLater() {
    if (!this.#refreshMillis) return;
    const refresh = () => (document.hidden ? this.#refreshLater() : this.load());
    this.#timer = window.setTimeout(refresh, this.#refreshMillis);
  }
}
