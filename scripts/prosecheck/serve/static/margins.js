// What stands around the text: the score, the list of findings and the bars.

import { button, byId, counted, make, shortened } from "./dom.js";
import { fixButton, heading } from "./wording.js";

const VERDICTS = { pass: "Pass", warn: "Pass with warnings", fail: "Fail" };
const MOST_LISTED = 200;
const STATES = {
  over: "Over its threshold.",
  under: "Under its threshold.",
  undecided: "Undecided, which is not a weak yes.",
  found: "Found by its wording, which has no probability.",
  absent: "No candidate in this text.",
  off: "Switched off in your settings.",
};

export function showResult(result, text, actions) {
  showScore(result);
  showFindings(result, text, actions);
  byId("bars").replaceChildren(...result.tells.map((tell) => bar(tell, result.undecided_band)));
  const calls = result.calls ? `, ${counted(result.calls, "call")}, about $${result.cost_usd.toFixed(6)}` : "";
  byId("answered").textContent = `Back end: ${result.backend}. ${Math.round(result.seconds * 1000)} ms${calls}.`;
}

export function showPrivacy(sendsText) {
  byId("privacy").className = sendsText ? "sends" : "";
  byId("privacy").textContent = sendsText
    ? "Jev is on: your text goes to TypeSafe as you edit"
    : "Your text stays on this machine";
}

export function showProblem(message) {
  byId("problem").hidden = !message;
  byId("problem").textContent = message;
  document.body.classList.toggle("unchecked", Boolean(message));
}

function showScore({ score, verdict, categories, voice, words }) {
  byId("score").textContent = score ?? "–";
  byId("verdict").textContent = VERDICTS[verdict] ?? "";
  byId("verdict").className = byId("running-score").className = verdict ?? "";
  byId("running-score").textContent = verdict ? `${score} · ${VERDICTS[verdict]}` : "";
  byId("words").textContent = counted(words, "word");
  byId("categories").replaceChildren(
    ...categories.map(({ title, score, max }) =>
      make(
        "div",
        { className: score < max ? "short" : "" },
        make("dt", {}, title),
        make("dd", {}, make("b", {}, String(score)), ` / ${max}`),
      ),
    ),
  );
  byId("voice").textContent = voice?.name ? `Voice: ${voice.name}${voice.detected ? ", detected" : ""}` : "";
}

function showFindings({ findings, notes, score }, text, actions) {
  const isBlank = !text.trim();
  const unlisted = findings.length - MOST_LISTED;
  const said = [...(isBlank ? [] : notes)];
  if (unlisted > 0) said.push(`The gravest ${MOST_LISTED} are listed. F8 steps through them all.`);
  byId("count").textContent = findings.length || "";
  byId("notes").replaceChildren(...said.map((note) => make("li", {}, note)));
  byId("nothing").textContent = isBlank
    ? "Findings appear here as you write. To see some now, open a sample."
    : score !== null && !findings.length
      ? "Nothing to change."
      : "";
  // Building the list again would drop the keyboard's place in it.
  const buttons = () => [...byId("findings").querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  byId("findings").replaceChildren(...findings.slice(0, MOST_LISTED).map((one) => entry(one, text, actions)));
  buttons()[focused]?.focus({ preventScroll: true });
}

function entry(finding, text, { goTo, fix }) {
  const isPlaced = finding.scope === "words";
  return make(
    "li",
    { className: finding.severity },
    button(
      "entry",
      () => goTo(finding),
      heading(finding, finding.scope === "document" ? "whole text" : `line ${finding.line}`),
      isPlaced && make("q", {}, shortened(finding.quote, 70)),
      make("span", { className: "message" }, finding.message),
    ),
    fixButton(finding, text, fix),
  );
}

function bar({ rule, title, why, probability, threshold, state }, [bandStart, bandEnd]) {
  const track = make("span", { className: "track", role: "img" }, make("i"));
  const shares = { fill: probability ?? 0, threshold, "band-start": bandStart, "band-end": bandEnd };
  for (const [name, share] of Object.entries(shares)) track.style.setProperty(`--${name}`, `${share * 100}%`);
  track.ariaLabel = `${STATES[state]} The threshold is ${threshold.toFixed(2)}.`;
  const value = state === "found" || state === "off" ? state : (probability?.toFixed(2) ?? "–");
  const row = make(
    "li",
    { className: state, title: `${title}. ${why}\n${track.ariaLabel}` },
    make("span", { className: "name" }, title),
    track,
    make("span", { className: "value" }, value),
  );
  row.dataset.rule = rule;
  return row;
}
