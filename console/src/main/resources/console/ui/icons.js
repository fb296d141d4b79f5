import { html } from "lit";

const OUTLINES = {
  pulse: "M3 12h4l3-8 4 16 3-8h4",
  receipt: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6",
  box: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  tag: "M4 4h8l9 9-8 8-9-9zM8.5 8.5h.01",
  letter: "M3 6h18v12H3zM3 7l9 6 9-6",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM9 12l2 2 4-4",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L21 21",
};

/** @typedef {keyof typeof OUTLINES} Icon */

export const icon = (/** @type {Icon} */ name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${OUTLINES[name]}></path>
  </svg>`;
