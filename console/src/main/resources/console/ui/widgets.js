/** @import { Page } from "../api/types.js" */
/** @import { Icon } from "./icons.js" */
/** @import { Route } from "./route.js" */
import { html, nothing } from "lit";
import { words } from "./format.js";
import { icon } from "./icons.js";

/** @typedef {"success" | "primary" | "warning" | "danger" | "secondary"} Tone */

/**
 * @param {unknown} title
 * @param {{ about?: unknown, actions?: unknown, back?: [href: string, text: string] }} extras
 */
export const heading = (title, { about, actions, back } = {}) => html`
  <header class="page-heading">
    <div>
      ${back ? html`<a class="back" href=${back[0]}>← ${back[1]}</a>` : nothing}
      <h1>${title}</h1>
      ${about ? html`<p>${about}</p>` : nothing}
    </div>
    <div class="actions">${actions}</div>
  </header>
`;

/**
 * @param {string} title
 * @param {unknown} content
 * @param {unknown} [aside]
 */
export const card = (title, content, aside) => html`
  <section class="card" aria-label=${title}>
    <div class="card-header">
      <h2>${title}</h2>
      <div class="aside">${aside}</div>
    </div>
    ${content}
  </section>
`;

/**
 * @param {string} label
 * @param {unknown} value
 * @param {unknown} [note]
 */
export const figure = (label, value, note) => html`
  <section class="card key-figure" aria-label=${label}>
    <h2>${label}</h2>
    <strong>${value}</strong>
    <small>${note}</small>
  </section>
`;

/** Names and values, less those that have no value. */
export const facts = (/** @type {[string, unknown][]} */ entries) => html`
  <dl class="facts">
    ${entries
      .filter(([, value]) => value !== null)
      .map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
  </dl>
`;

/**
 * @param {Tone} tone
 * @param {string} text
 */
export const badge = (tone, text) =>
  html`<span class="badge rounded-pill bg-${tone}-subtle text-${tone}-emphasis">${text}</span>`;

/** Why a service's part of a gathered answer is missing. */
export const noAnswer = (/** @type {string} */ reason) =>
  badge("danger", `No answer: ${words(reason).toLowerCase()}`);

/**
 * @param {string} text
 * @param {() => unknown} act
 * @param {string} look
 */
export const button = (text, act, look = "btn-plain") =>
  html`<button type="button" class="btn ${look}" @click=${act}>${text}</button>`;

/**
 * @param {number} part
 * @param {number} whole
 * @param {string} label
 */
export const meter = (part, whole, label) =>
  html`<progress .max=${Math.max(whole, 1)} .value=${part} aria-label=${label}></progress>`;

export const note = (/** @type {string} */ text) =>
  html`<p class="card-body muted m-0">${text}</p>`;

export const loading = (text = "Loading") => html`
  <div class="state loading" role="status">
    <span class="spinner-border spinner-border-sm" aria-hidden="true"></span>${text}…
  </div>
`;

/**
 * @param {Icon} symbol
 * @param {string} title
 * @param {string} [advice]
 */
export const empty = (symbol, title, advice) =>
  html`<div class="state">${icon(symbol)}<strong>${title}</strong>${advice}</div>`;

/**
 * @param {string} message
 * @param {() => unknown} [retry]
 */
export const failure = (message, retry) => html`
  <div class="alert alert-danger failure" role="alert">
    <span>${message}</span>${retry ? button("Try again", retry, "btn-plain btn-sm") : nothing}
  </div>
`;

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => unknown} cell
 * @property {string} [look] `end` aligns to the right, and `wide-only` leaves it out on a phone
 */

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 */
export const table = (rows, columns) => html`
  <div class="table-responsive">
    <table class="table">
      <thead>
        <tr>
          ${columns.map(({ title, look = "" }) => html`<th scope="col" class=${look}>${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${columns.map(({ cell, look = "" }) => html`<td class=${look}>${cell(row)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>
`;

/**
 * @param {Route} route
 * @param {Page<unknown>} page
 * @param {string} cursor the route's parameter that holds this list's place
 * @param {Record<string, string | null>} also further parameters of the next page
 */
export function pager(route, { nextCursor }, cursor = "cursor", also = {}) {
  if (!nextCursor && !route.get(cursor)) return nothing;
  /** @type {(text: string, href: string) => unknown} */
  const step = (text, href) => html`<a class="btn btn-plain btn-sm" href=${href}>${text}</a>`;
  return html`
    <nav class="card-footer pager" aria-label="Pages">
      ${route.get(cursor) ? step("First page", route.with({ [cursor]: null })) : nothing}
      ${nextCursor ? step("Next page", route.with({ ...also, [cursor]: nextCursor })) : nothing}
    </nav>
  `;
}

/**
 * @param {string} label
 * @param {string | null} text
 * @param {(text: string) => string} linkFor
 */
export function searchBox(label, text, linkFor) {
  const search = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    location.hash = linkFor(String(new FormData(form).get("q")).trim());
  };
  return html`
    <form class="search" role="search" @submit=${search}>
      ${icon("search")}
      <input
        class="form-control"
        type="search"
        name="q"
        aria-label=${label}
        placeholder=${label}
        .value=${text ?? ""}
      />
    </form>
  `;
}
