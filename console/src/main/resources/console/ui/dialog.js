import { html, nothing, render } from "lit";
import { CallFailed } from "../api/http.js";
import { Entries, InvalidEntry } from "./fields.js";
import { messageOf } from "./format.js";
import { button, failure } from "./widgets.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [about]
 * @property {unknown[]} [fields]
 * @property {string} action the text of the button that does it
 * @property {boolean} [dangerous]
 * @property {(entries: Entries) => Promise<string>} run does it, and says what was done
 */

/**
 * Asks before a change, and makes it. The dialog stays open until the change has succeeded or the
 * reader gives up. The browser keeps the focus inside, and hands it back afterwards.
 *
 * @param {Question} question
 * @returns {Promise<unknown>} settled when the dialog has closed
 */
export function ask({ title, about, fields, action, dangerous, run }) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  let busy = false;

  async function submit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    if (busy) return;
    const form = /** @type {HTMLFormElement} */ (event.target);
    show({ running: true });
    try {
      announce(await run(new Entries(form)));
      dialog.close();
    } catch (error) {
      const complaint = pointOut(error, form);
      // A second Escape closes a dialog whatever its page says.
      if (dialog.open) show({ complaint });
      else announce(complaint);
    }
  }

  function show({ running = false, complaint = "" }) {
    busy = running;
    const form = html`
      <form @submit=${submit} aria-busy=${busy ? "true" : "false"}>
        <h2>${title}</h2>
        ${about ? html`<p>${about}</p>` : nothing}
        ${fields ? html`<div class="fields">${fields}</div>` : nothing}
        ${complaint ? failure(complaint) : nothing}
        <div class="actions">
          ${button("Close", () => dialog.close())}
          <button class="btn ${dangerous ? "btn-danger" : "btn-primary"}">${action}</button>
        </div>
      </form>
    `;
    render(form, dialog);
  }

  show({});
  dialog.ariaLabel = title;
  dialog.classList.toggle("narrow", !fields);
  dialog.addEventListener("cancel", (event) => busy && event.preventDefault());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/**
 * Moves to the field at fault, if there is one, and returns the message with its label in it.
 *
 * @param {unknown} error
 * @param {HTMLFormElement} form
 */
function pointOut(error, form) {
  const name =
    error instanceof CallFailed
      ? error.problem.field
      : error instanceof InvalidEntry && error.field;
  const control = name && form.elements.namedItem(name);
  if (!name || !(control instanceof HTMLElement)) return messageOf(error);
  control.focus();
  const label = control.parentElement?.querySelector(".form-label")?.textContent;
  return messageOf(error).replace(name, label ?? name);
}

/** Says for a few seconds what has just happened, to screen readers too. */
export function announce(/** @type {string} */ message) {
  const notice = Object.assign(document.createElement("div"), { textContent: message });
  document.querySelector(".notices")?.append(notice);
  setTimeout(() => notice.remove(), 6000);
}
