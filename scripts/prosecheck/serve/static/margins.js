// What stands around the text: the score, the list of findings and who answered.

import { showBars } from "./bars.js";
import { button, byId, counted, make, shortened } from "./dom.js";
import { buttons, heading, placeOf } from "./wording.js";

const VERDICTS = { pass: "Pass", warn: "Pass with warnings", fail: "Fail" };
const MOST_LISTED = 200;

export function showResult(result, text, actions) {
  showScore(result);
  showFindings(result, text, actions);
  showDeclined(result.declined, actions);
  showBars(result, (finding) => actions.goTo(finding));
  const calls = result.calls ? `, ${counted(result.calls, "call")}, about $${result.cost_usd.toFixed(6)}` : "";
  byId("answered").textContent = `Back end: ${result.backend}. ${Math.round(result.seconds * 1000)} ms${calls}.`;
}

export function showPrivacy(sendsText) {
  byId("privacy").className = sendsText ? "sends" : "";
  byId("privacy").textContent = sendsText
    ? "Jev is on: your text goes to TypeSafe as you edit"
    : "Your text stays on this machine";
}

// In a narrow window, the list slides over the text when it is asked for.
export function showDrawer(isOpen) {
  byId("drawer").ariaExpanded = String(document.body.classList.toggle("listing", isOpen));
}

function showScore({ score, verdict, reason, categories, voice, words }) {
  byId("score").textContent = score ?? "–";
  byId("verdict").textContent = VERDICTS[verdict] ?? "No verdict yet";
  byId("verdict").className = byId("running-score").className = verdict ?? "";
  byId("running-score").textContent = verdict ? `${VERDICTS[verdict]} · ${score}` : "";
  byId("reason").textContent = reason ? `${reason[0].toUpperCase()}${reason.slice(1)}.` : "";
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
  byId("drawer").textContent = counted(findings.length, "finding");
  byId("notes").replaceChildren(...said.map((note) => make("li", {}, note)));
  byId("nothing").textContent = isBlank
    ? "Findings appear here as you write. To see some now, open a sample."
    : score !== null && !findings.length
      ? "Nothing to change."
      : "";
  // Building the list again would drop the keyboard's place in it.
  const stops = () => [...byId("findings").querySelectorAll("button")];
  const focused = stops().indexOf(document.activeElement);
  byId("findings").replaceChildren(...findings.slice(0, MOST_LISTED).map((one) => entry(one, actions)));
  stops()[focused]?.focus({ preventScroll: true });
}

function entry(finding, actions) {
  return make(
    "li",
    { className: finding.severity },
    button("entry", () => actions.goTo(finding), heading(finding, placeOf(finding)), ...quoteAndMessage(finding)),
    buttons(finding, actions),
  );
}

function showDeclined(declined, actions) {
  byId("declined").hidden = !declined.length;
  byId("declined-count").textContent = `${declined.length} dismissed`;
  byId("declined-list").replaceChildren(
    ...declined.map((item) =>
      make(
        "li",
        {},
        heading({ title: item.title }, item.line ? `line ${item.line}` : "whole text"),
        item.quote && make("q", {}, shortened(item.quote, 70)),
        item.reason && make("span", {}, item.reason),
        button("link", () => actions.takeBack(item), "Take back"),
      ),
    ),
  );
}

// Most messages quote the words themselves, and once is enough.
function quoteAndMessage({ scope, quote, message }) {
  const words = make("q", {}, shortened(quote, 70));
  const [before, ...after] = message.split(`"${quote}"`);
  if (after.length === 1) return [make("span", { className: "message" }, before, words, after[0])];
  return [scope === "words" && words, make("span", { className: "message" }, message)];
}
