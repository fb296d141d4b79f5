/** @import { Lane, Part, Timeline } from "../api/types.js" */
import { html, nothing } from "lit";
import { dateTime, duration, words } from "../ui/format.js";
import { noAnswer } from "../ui/widgets.js";
import { statusBadge } from "./status.js";

/** The saga: a lane for each service, and a row for each step in the order of time. */
export function lanes(/** @type {Timeline} */ { parts }) {
  const steps = parts
    .flatMap((part) =>
      (part.facts?.steps ?? []).map((step) => ({ ...step, part, time: Date.parse(step.at) })),
    )
    .sort((a, b) => a.time - b.time);
  const start = steps[0]?.time ?? 0;
  const awaited = parts[0].facts?.awaiting ?? [];

  /** @type {(when: unknown, cell: (part: Part<Lane>) => unknown) => unknown} */
  const row = (when, cell) => html`
    <tr>
      <th scope="row">${when}</th>
      ${parts.map((part) => html`<td class=${part.facts?.state ? "" : "idle"}>${cell(part)}</td>`)}
    </tr>
  `;
  const stepRows = steps.map(({ kind, at, part, time }, n) => {
    const when = html`<time datetime=${at} title=${dateTime(at)}
      >${n ? `+${duration(time - start)}` : "Start"}</time
    >`;
    const reason = kind === "REJECTED" && part.facts?.state?.reason;
    const step = html`${statusBadge(kind)}${reason ? html`<small>${words(reason)}</small>` : nothing}`;
    return row(when, (lane) => (lane === part ? step : nothing));
  });
  const waiting = html`<span class="badge rounded-pill waiting">Awaited</span>`;
  return html`
    <div class="card-body">
      <table class="lanes">
        <thead>
          <tr>
            <td></td>
            ${parts.map((part) => html`<th scope="col">${words(part.source)}${laneNote(part)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${stepRows}
          ${awaited.length > 0 ? row("Now", ({ source }) => (awaited.includes(source) ? waiting : nothing)) : nothing}
        </tbody>
      </table>
    </div>
  `;
}

function laneNote(/** @type {Part<Lane>} */ part) {
  if (!part.facts) return html`<small>${noAnswer(part.reason)}</small>`;
  return part.facts.state ? nothing : html`<small>No record</small>`;
}
