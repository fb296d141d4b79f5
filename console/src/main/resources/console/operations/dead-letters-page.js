/** @import { DeadLetter, Page, Service } from "../api/types.js" */
import { html } from "lit";
import * as api from "../api/calls.js";
import { ask } from "../ui/dialog.js";
import { dateTime } from "../ui/format.js";
import { Query } from "../ui/query.js";
import { isId, orderLink } from "../ui/route.js";
import { View } from "../ui/view.js";
import { button, card, heading, note, pager } from "../ui/widgets.js";

export class DeadLettersPage extends View {
  #lists = api.SERVICES.map((service) => ({
    service,
    letters: new Query(this, () => api.deadLetters(service, this.route.get(service))),
  }));

  /** @override */
  render() {
    return html`
      ${heading("Dead letters", {
        about: "Events that a service could not read or apply. Fix the cause, then replay them.",
        actions: button("Refresh", () => this.#reload()),
      })}
      ${this.#lists.map(({ service, letters }) =>
        card(
          `${service}-service`,
          letters.render((page) => this.#list(service, page)),
        ),
      )}
    `;
  }

  /**
   * @param {Service} service
   * @param {Page<DeadLetter>} page
   */
  #list(service, page) {
    const letters = page.items.map((letter) => this.#letter(service, letter));
    return [
      letters.length > 0 ? letters : note("Nothing is parked."),
      pager(this.route, page, service),
    ];
  }

  /**
   * @param {Service} service
   * @param {DeadLetter} letter
   */
  #letter(service, { id, type, key, value, cause, parkedAt, topic, partition, offset }) {
    return html`
      <article class="letter">
        <div>
          <strong>${type || "No type"}</strong>
          <small
            >${dateTime(parkedAt)} ·
            ${isId(key) ? html`order <a href=${orderLink(key)}>${key}</a>` : key}</small
          >
        </div>
        <div class="actions">
          ${button("Discard…", () => this.#discard(service, id), "btn-plain btn-sm")}
          ${button("Replay…", () => this.#replay(service, id), "btn-primary btn-sm")}
        </div>
        <p class="text-danger-emphasis">${cause}</p>
        <details>
          <summary>The event: ${topic}, partition ${partition}, offset ${offset}</summary>
          <pre>${value}</pre>
        </details>
      </article>
    `;
  }

  /**
   * @param {Service} service
   * @param {string} id
   */
  async #replay(service, id) {
    await ask({
      title: "Replay this event?",
      about: `${service}-service applies it now. If that fails again, it stays parked.`,
      action: "Replay",
      run: () => api.replayLetter(service, id).then(() => "The event is applied."),
    });
    this.#reload();
  }

  /**
   * @param {Service} service
   * @param {string} id
   */
  async #discard(service, id) {
    await ask({
      title: "Discard this event?",
      about: `${service}-service will never apply it. This cannot be undone.`,
      action: "Discard",
      dangerous: true,
      run: () => api.discardLetter(service, id).then(() => "The event is discarded."),
    });
    this.#reload();
  }

  #reload() {
    for (const { letters } of this.#lists) letters.load();
  }
}

customElements.define("dead-letters-page", DeadLettersPage);
