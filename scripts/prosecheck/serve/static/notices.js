// The bars at the foot of the text: what has just been done, and what is wrong.

import { button, byId, make } from "./dom.js";

// `offers` maps the label of each button to its action. With no message, the bar goes.
export function notify(id, message = "", offers = {}) {
  const bar = byId(id);
  if (bar.firstChild?.textContent === message && !Object.keys(offers).length) return;
  bar.hidden = !message;
  bar.replaceChildren(
    make("span", {}, message),
    ...Object.entries(offers).map(([label, action]) => button("link", action, label)),
  );
}

// Until a check succeeds, the results on the page are about an older text.
export function showProblem(message) {
  notify("problem", message);
  document.body.classList.toggle("unchecked", Boolean(message));
}
