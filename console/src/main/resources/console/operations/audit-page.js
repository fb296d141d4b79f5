/** @import { Audit, Service } from "../api/types.js" */
import { html } from "lit";
import * as api from "../api/calls.js";
import { count, dateTime, messageOf, words } from "../ui/format.js";
import { View } from "../ui/view.js";
import { badge, card, failure, heading, loading, note, table } from "../ui/widgets.js";

/** An audit reads a service's every row, so it runs only when asked. */
export class AuditPage extends View {
  /** @type {Map<Service, { content: unknown, verdict?: unknown }>} */
  #shown = new Map();
  #running = false;

  /** @override */
  render() {
    const cards = api.SERVICES.map((service) => {
      const { content, verdict } = this.#shown.get(service) ?? {
        content: note("Not checked yet."),
      };
      return card(`${service}-service`, content, verdict);
    });
    return html`
      ${heading("Audit", {
        about: html`Each service checks its own data, on one snapshot and without stopping the sale.
          <code>./holdfast audit</code> also holds the three against each other.`,
        actions: html`<button
          type="button"
          class="btn btn-primary"
          aria-disabled=${this.#running ? "true" : "false"}
          @click=${this.#runAll}
        >
          Run the audit
        </button>`,
      })}
      <div class="stack" aria-live="polite">${cards}</div>
    `;
  }

  async #runAll() {
    if (this.#running) return;
    this.#running = true;
    await Promise.all(api.SERVICES.map((service) => this.#run(service)));
    this.#running = false;
    this.requestUpdate();
  }

  async #run(/** @type {Service} */ service) {
    this.#shown.set(service, { content: loading("Checking") });
    this.requestUpdate();
    this.#shown.set(service, await api.audit(service).then(report, couldNotCheck));
    this.requestUpdate();
  }
}

function report(/** @type {Audit} */ { ok, checked, violations }) {
  const scope = note(`Checked ${count(checked, "record")}, ${dateTime(new Date().toISOString())}.`);
  if (ok) return { content: scope, verdict: badge("success", "Clean") };
  const list = table(violations, [
    { title: "Rule", cell: ({ rule, subject }) => html`${words(rule)}<small>${subject}</small>` },
    { title: "What is wrong", cell: ({ detail }) => detail },
  ]);
  return {
    content: [scope, list],
    verdict: badge("danger", count(violations.length, "violation")),
  };
}

const couldNotCheck = (/** @type {unknown} */ error) => ({
  content: failure(messageOf(error)),
  verdict: badge("warning", "Could not check"),
});

customElements.define("audit-page", AuditPage);
