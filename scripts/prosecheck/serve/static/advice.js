// The card of advice beside a highlight. The pointer borrows it; a click or a key pins it.

import { byId, make } from "./dom.js";
import { buttons, heading, placeOf } from "./wording.js";

const GAP = 8;
// Long enough that the pointer can cross a highlight, or reach the card, without a flicker.
const HOVER_MS = 180;

export class Advice {
  findings = [];
  #card = byId("advice");
  #editor;
  #isPinned = false;
  #timer;
  #actions;

  constructor(actions) {
    this.#actions = actions;
    this.#card.addEventListener("pointerenter", () => clearTimeout(this.#timer));
    this.#card.addEventListener("pointerdown", () => (this.#isPinned = true));
    this.#card.addEventListener("pointerleave", () => this.hover(this.#editor, []));
  }

  hover(editor, findings, y) {
    clearTimeout(this.#timer);
    if (this.#isPinned || this.#isShowing(findings)) return;
    this.#timer = setTimeout(() => this.#show(editor, findings, y), HOVER_MS);
  }

  pin(editor, findings, y) {
    this.#show(editor, findings, y);
    this.#isPinned = findings.length > 0;
  }

  // After a new reply, an open card goes on with the same findings if they are still there.
  renew(editor) {
    if (editor !== this.#editor || !this.findings.length) return;
    const twin = (old) => editor.findings.find((fresh) => fresh.rule === old.rule && fresh.start === old.start);
    const wasPinned = this.#isPinned;
    this.#show(editor, this.findings.map(twin).filter(Boolean));
    this.#isPinned = wasPinned && this.findings.length > 0;
  }

  close() {
    clearTimeout(this.#timer);
    if (this.findings.length) this.#editor.light([]);
    this.findings = [];
    this.#isPinned = false;
    this.#card.hidden = true;
  }

  #isShowing(findings) {
    return findings.length === this.findings.length && findings.every((one) => this.findings.includes(one));
  }

  #show(editor, findings, y) {
    this.close();
    if (!findings.length) return;
    this.#editor = editor;
    this.findings = findings;
    editor.light(findings.slice(0, 1));
    this.#card.hidden = false;
    this.#card.replaceChildren(...findings.map((finding) => this.#entry(finding)));
    this.#place(editor.rectangles(findings[0]), y);
  }

  #entry(finding) {
    const how = finding.probability === null ? "" : ` · ${finding.source} ${finding.probability.toFixed(2)}`;
    return make(
      "div",
      { className: finding.severity },
      heading(finding, placeOf(finding)),
      make("p", {}, finding.message),
      make("p", { className: "why" }, finding.why),
      make(
        "p",
        { className: "foot" },
        buttons(finding, this.#actions),
        make("span", { className: "aside" }, finding.rule + how),
      ),
    );
  }

  // Under the line that the pointer is on, or else under the finding; above it where there is no room.
  #place(rectangles, y) {
    const pointed = rectangles.find(({ top, bottom }) => top <= y && y <= bottom);
    const [first, last] = pointed ? [pointed, pointed] : [rectangles[0], rectangles.at(-1)];
    const sheet = this.#card.offsetParent.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.#card;
    const floor = Math.min(byId("foot").getBoundingClientRect().top, innerHeight);
    const isAbove = last.bottom + GAP + height > floor && first.top - GAP - height > 0;
    const top = isAbove ? first.top - GAP - height : last.bottom + GAP;
    const left = Math.min(first.left, sheet.right - width - GAP);
    this.#card.style.top = `${top - sheet.top}px`;
    this.#card.style.left = `${Math.max(GAP, left - sheet.left)}px`;
  }
}
