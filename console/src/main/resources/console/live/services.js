/** @import { Part, Vitals } from "../api/types.js" */
import { html } from "lit";
import { count, duration, number } from "../ui/format.js";
import { link } from "../ui/route.js";
import { badge, card, facts, noAnswer, note } from "../ui/widgets.js";

/** One service's relay, consumer and dead letters. */
export function serviceCard(/** @type {Part<Vitals>} */ part) {
  const name = `${part.source}-service`;
  if (!part.facts) {
    return card(
      name,
      note("Its figures are unknown until it answers again."),
      noAnswer(part.reason),
    );
  }
  const { relay, consumer, deadLetters } = part.facts;
  const heartbeat = relay.heartbeatAgeMillis;
  const figures = facts([
    ["Relay heartbeat", heartbeat === null ? "None yet" : `${duration(heartbeat)} ago`],
    ["Consumer lag", consumer.lag === null ? "Unknown" : count(consumer.lag, "event")],
    [
      "Dead letters",
      deadLetters ? html`<a href=${link("dead-letters")}>${number(deadLetters)}</a>` : "None",
    ],
  ]);
  return card(name, figures, verdict(part.facts));
}

function verdict(/** @type {Vitals} */ { relay, consumer, deadLetters }) {
  if (!relay.up) return badge("danger", "Relay stalled");
  if (!consumer.up) return badge("danger", "Consumer stopped");
  if (consumer.lag === null) return badge("danger", "Kafka is silent");
  if (consumer.lag > 0) return badge("warning", "Behind");
  return deadLetters ? badge("warning", "Has dead letters") : badge("success", "Healthy");
}
