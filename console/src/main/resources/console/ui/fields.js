// Form fields, and the reading of what was typed. A field is named as the API names its value.

import { html, nothing } from "lit";
import { messageOf } from "./format.js";
import { toMajor, toMinor } from "./money.js";

/** @typedef {{ hint?: string, required?: boolean, wide?: boolean }} Options */

/**
 * @param {string} label
 * @param {unknown} control
 * @param {Options} options
 */
const field = (label, control, { hint, wide }) => html`
  <label class=${wide ? "field wide" : "field"}>
    <span class="form-label">${label}</span>
    ${control} ${hint ? html`<span class="form-text">${hint}</span>` : nothing}
  </label>
`;

/**
 * @template T
 * @typedef {(label: string, name: string, value?: T | null, options?: Options) => unknown} Field
 */

/** @type {Field<string>} */
export const textField = (label, name, value, options = {}) =>
  field(
    label,
    html`<input
      class="form-control"
      name=${name}
      .value=${value ?? ""}
      ?required=${options.required === true}
      autocomplete="off"
    />`,
    options,
  );

/** @type {Field<number>} */
export const numberField = (label, name, value, options = {}) =>
  field(
    label,
    html`<input
      class="form-control"
      type="number"
      step="0.01"
      name=${name}
      .value=${String(value ?? "")}
      ?required=${options.required === true}
    />`,
    options,
  );

/** @type {(label: string, name: string, amount?: number | null, currency?: string | null, options?: Options) => unknown} */
export const moneyField = (label, name, amount, currency, options) =>
  textField(
    label,
    name,
    typeof amount === "number" && currency ? toMajor(amount, currency) : "",
    options,
  );

/** @type {Field<string>} */
export const timeField = (label, name, value, options = {}) =>
  field(
    label,
    html`<input
      class="form-control"
      type="datetime-local"
      step="1"
      name=${name}
      .value=${value ? localTime(value) : ""}
    />`,
    { hint: Intl.DateTimeFormat().resolvedOptions().timeZone, ...options },
  );

/** @type {Field<string[]>} */
export const linesField = (label, name, value, options = {}) =>
  field(
    label,
    html`<textarea
      class="form-control"
      rows="2"
      name=${name}
      .value=${value?.join("\n") ?? ""}
    ></textarea>`,
    options,
  );

/** @type {(label: string, name: string, choices: string[], value?: string | null, options?: Options) => unknown} */
export const choiceField = (label, name, choices, value, options = {}) =>
  field(
    label,
    html`<select class="form-select" name=${name} ?required=${options.required === true}>
      ${choices.map((choice) => html`<option ?selected=${choice === value}>${choice}</option>`)}
    </select>`,
    options,
  );

/** @type {Field<boolean>} */
export const switchField = (label, name, value) => html`
  <label class="form-check form-switch wide">
    <input
      class="form-check-input"
      type="checkbox"
      role="switch"
      name=${name}
      ?checked=${value === true}
    />
    ${label}
  </label>
`;

function localTime(/** @type {string} */ time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** What a form holds, in the API's types. An empty field is null. */
export class Entries {
  #data;

  constructor(/** @type {HTMLFormElement} */ form) {
    this.#data = new FormData(form);
  }

  text(/** @type {string} */ name) {
    return String(this.#data.get(name) ?? "").trim();
  }

  isOn(/** @type {string} */ name) {
    return this.#data.has(name);
  }

  number(/** @type {string} */ name) {
    return this.text(name) ? Number(this.text(name)) : null;
  }

  lines(/** @type {string} */ name) {
    const lines = this.text(name)
      .split("\n")
      .map((line) => line.trim());
    return this.text(name) ? lines.filter(Boolean) : null;
  }

  /** In minor units of the form's `currency`. */
  money(/** @type {string} */ name) {
    try {
      return this.text(name) ? toMinor(this.text(name), this.text("currency")) : null;
    } catch (complaint) {
      throw new InvalidEntry(name, `${name} ${messageOf(complaint)}.`);
    }
  }

  /**
   * @param {string} name
   * @param {string | null} [original] stays if the field is as it was, which shows no fraction of a
   *   second and cannot tell apart the two hours of the night when the clocks go back
   */
  time(name, original) {
    if (!this.text(name)) return null;
    const time = new Date(this.text(name)).toISOString();
    return original && time === new Date(localTime(original)).toISOString() ? original : time;
  }
}

export class InvalidEntry extends Error {
  /**
   * @param {string} field
   * @param {string} message starts with the field's name, as the API's do
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}
