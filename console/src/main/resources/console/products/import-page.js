/** @import { Sheet } from "../api/calls.js" */
/** @import { ImportResult } from "../api/types.js" */
import { html, nothing } from "lit";
import * as api from "../api/calls.js";
import { CallFailed } from "../api/http.js";
import { choiceField, Entries, timeField } from "../ui/fields.js";
import { count, messageOf, number } from "../ui/format.js";
import { link } from "../ui/route.js";
import { View } from "../ui/view.js";
import {
  badge,
  button,
  card,
  empty,
  facts,
  failure,
  heading,
  loading,
  table,
} from "../ui/widgets.js";

const CHARSETS = [
  "UTF-8",
  "UTF-16",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "Shift_JIS",
  "EUC-KR",
  "GB18030",
];
const LARGEST_FILE = 100 * 2 ** 20;

/**
 * @typedef {{ step: "waiting" }
 *   | { step: "running", activity: string }
 *   | { step: "checked" | "applied", sheet: Sheet, result: ImportResult }
 *   | { step: "failed", error: unknown, dryRun: boolean }} State
 */

/** @type {State} */
const APPLYING = { step: "running", activity: "Applying" };

/** A file is applied only after its dry run, and then as the very bytes that were checked. */
export class ImportPage extends View {
  /** @type {State} */
  #state = { step: "waiting" };
  #fileName = "";
  /** @type {Promise<Blob> | undefined} */
  #content;

  /** @override */
  render() {
    const form = html`
      <form
        class="card-body stack"
        @change=${this.#check}
        @submit=${(/** @type {Event} */ event) => event.preventDefault()}
      >
        <fieldset class="stack" ?disabled=${this.#state === APPLYING}>
          <label class="drop-zone">
            <input type="file" accept=".csv,.tsv,.txt" aria-label="CSV file" />
            <strong>${this.#fileName || "Choose a CSV file"}</strong>
            ${this.#fileName ? "Choose another, or this one again" : "or drop it here"}
          </label>
          ${choiceField("Character set", "charset", CHARSETS)}
          ${timeField("Stock counted at", "countedAt", null, { hint: "Your local time. Empty means now." })}
        </fieldset>
        <p class="form-text m-0">
          Columns: <code>sku</code>, and any of
          <code
            >name brand price currency active max_per_customer sale_starts_at sale_ends_at
            on_hand</code
          >. An empty cell leaves the value as it is.
        </p>
      </form>
    `;
    return html`
      ${heading("Import products", { back: [link("products"), "Products"], about: "The whole file is checked first. Nothing changes until you apply it." })}
      <div class="columns one-to-two align-items-start">
        ${card("File", form)}
        <div aria-live="polite">${this.#outcome()}</div>
      </div>
    `;
  }

  #outcome() {
    const state = this.#state;
    switch (state.step) {
      case "waiting":
        return card(
          "Dry run",
          empty("box", "No file yet", "Its changes, or its errors by line, will show here."),
        );
      case "running":
        return card("Please wait", loading(state.activity));
      case "failed":
        return card(
          state.dryRun ? "Dry run" : "Result",
          errors(state.error, state.dryRun),
          badge("danger", "Failed"),
        );
      case "checked": {
        const rows = count(state.result.created + state.result.updated, "product");
        const apply = button(`Apply to ${rows}`, () => this.#apply(state.sheet), "btn-primary");
        return card(
          "Dry run",
          summary(state.result, "To create", "To update", apply),
          badge("success", "No errors"),
        );
      }
      case "applied": {
        const done = html`<a class="btn btn-plain" href=${link("products")}>See the products</a>`;
        return card(
          "Result",
          summary(state.result, "Created", "Updated", done),
          badge("success", "Applied"),
        );
      }
    }
  }

  #check(/** @type {Event} */ event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) {
      this.#fileName = file.name;
      this.#content = snapshot(file);
      // Else choosing it again, once it is corrected, would be no change.
      input.value = "";
    }
    const content = this.#content;
    if (!content) return;
    const entries = new Entries(/** @type {HTMLFormElement} */ (event.currentTarget));
    this.#run(
      async () => ({
        content: await content,
        charset: entries.text("charset"),
        countedAt: entries.time("countedAt"),
      }),
      true,
    );
  }

  #apply(/** @type {Sheet} */ sheet) {
    // A date without its time reads as empty, and an old count would pass for one taken now.
    if (this.querySelector("form")?.reportValidity()) this.#run(async () => sheet, false);
  }

  /**
   * @param {() => Promise<Sheet>} readSheet
   * @param {boolean} dryRun
   */
  async #run(readSheet, dryRun) {
    const running = this.#show(
      dryRun ? { step: "running", activity: "Checking every row" } : APPLYING,
    );
    /** @type {State} */
    let outcome;
    try {
      const sheet = await readSheet();
      outcome = {
        step: dryRun ? "checked" : "applied",
        sheet,
        result: await api.importProducts(sheet, dryRun),
      };
    } catch (error) {
      outcome = { step: "failed", error, dryRun };
    }
    if (this.#state === running) this.#show(outcome);
  }

  #show(/** @type {State} */ state) {
    this.#state = state;
    this.requestUpdate();
    return state;
  }
}

async function snapshot(/** @type {File} */ file) {
  if (file.size > LARGEST_FILE) throw new Error("A file may have at most 100 MB: split it.");
  return new Blob([await file.arrayBuffer()]);
}

/** @type {(result: ImportResult, creating: string, updating: string, next: unknown) => unknown} */
const summary = ({ created, updated, ignoredColumns }, creating, updating, next) => html`
  ${facts([
    [creating, number(created)],
    [updating, number(updated)],
  ])}
  ${
    ignoredColumns.length > 0
      ? html`<div class="alert alert-warning">
          Ignored columns, which may be typos: ${ignoredColumns.join(", ")}
        </div>`
      : nothing
  }
  <div class="card-footer pager">${next}</div>
`;

/**
 * @param {unknown} error
 * @param {boolean} dryRun
 */
function errors(error, dryRun) {
  const refused = error instanceof CallFailed && error.status >= 400 && error.status < 500;
  const byLine = error instanceof CallFailed && error.problem.errors;
  const doubt =
    !dryRun && !refused
      ? " The file is applied either whole or not at all: look at one of its products."
      : "";
  return [
    failure(messageOf(error) + doubt),
    byLine
      ? table(byLine, [
          { title: "Line", look: "text-nowrap", cell: ({ line }) => line },
          { title: "Error", cell: ({ detail }) => detail },
        ])
      : nothing,
  ];
}

customElements.define("import-page", ImportPage);
