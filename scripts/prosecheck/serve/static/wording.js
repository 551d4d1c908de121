// How a finding is put, the same on its card and in the list.

import { button, make, shortened } from "./dom.js";

export const heading = (finding, aside) =>
  make(
    "span",
    { className: "heading" },
    make("b", {}, finding.title),
    make("span", { className: "severity" }, finding.severity),
    make("span", { className: "aside" }, aside),
  );

export function fixButton(finding, text, onFix) {
  if (!finding.fix) return null;
  const before = shortened(text.slice(finding.fix.start, finding.fix.end), 40);
  const after = shortened(finding.fix.text, 40);
  const isCut = !after && before;
  const label = isCut ? `Cut “${before}”` : after ? `Change to “${after}”` : "Mend the spacing";
  return button("fix", () => onFix(finding), label);
}
