// How a finding is put, and what can be done about it, the same on its card and in the list.

import { button, make, shortened } from "./dom.js";

export const heading = (finding, aside) =>
  make(
    "span",
    { className: "heading" },
    make("b", {}, finding.title),
    make("span", { className: "severity" }, finding.severity),
    make("span", { className: "aside" }, aside),
  );

export const placeOf = (finding) => (finding.scope === "document" ? "whole text" : `line ${finding.line}`);

function labelOf(choice) {
  const [before, after] = [shortened(choice.before, 40), shortened(choice.after, 40)];
  return after ? `Change to “${after}”` : before ? `Cut “${before}”` : "Mend the spacing";
}

export function buttons(finding, actions) {
  const alike = finding.mend ? actions.mendable(finding).length : 0;
  return make(
    "span",
    { className: "buttons" },
    ...finding.choices.map((choice) => {
      const node = button(choice.safe ? "fix" : "fix unsure", () => actions.change(finding, choice), labelOf(choice));
      node.title = choice.safe ? "This keeps the meaning." : "Read the sentence again afterward.";
      return node;
    }),
    alike > 1 && button("fix", () => actions.mendAll(finding), `Mend all ${alike}`),
    make(
      "span",
      {},
      finding.dismissal && button("link", () => actions.dismiss(finding), "Dismiss"),
      finding.word && actions.canAllow && button("link", () => actions.allow(finding), "Always allow"),
    ),
  );
}
