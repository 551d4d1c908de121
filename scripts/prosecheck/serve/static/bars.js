// A bar for each tell that takes reading, with its threshold and the undecided band.

import { button, byId, make } from "./dom.js";

const STATES = {
  over: "Over its threshold.",
  unmarked: "Over its threshold, but not marked: it stands alone, is silenced, or lies under another finding.",
  under: "Under its threshold.",
  undecided: "Undecided, which is not a weak yes.",
  found: "Found by its wording, which has no probability.",
  absent: "No candidate in this text.",
  off: "Switched off in your settings.",
};

export function showBars({ tells, findings, undecided_band: band }, goTo) {
  const rows = tells.map((tell) => {
    const finding = findings.find(({ rule }) => rule === tell.rule);
    return bar(tell, band, finding && (() => goTo(finding)));
  });
  byId("bars").replaceChildren(...rows);
}

function bar({ rule, title, why, probability, threshold, state }, [bandStart, bandEnd], onClick) {
  const track = make("span", { className: "track", role: "img" }, make("i"));
  const shares = { fill: probability ?? 0, threshold, "band-start": bandStart, "band-end": bandEnd };
  for (const [name, share] of Object.entries(shares)) track.style.setProperty(`--${name}`, `${share * 100}%`);
  track.ariaLabel = `${STATES[state]} The threshold is ${threshold.toFixed(2)}.`;
  const value = state === "found" || state === "off" ? state : (probability?.toFixed(2) ?? "–");
  const row = make(
    "li",
    { className: state, title: `${title}. ${why}\n${track.ariaLabel}` },
    onClick ? button("name", onClick, title) : make("span", { className: "name" }, title),
    track,
    make("span", { className: "value" }, value),
  );
  row.dataset.rule = rule;
  return row;
}
