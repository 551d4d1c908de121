// A plain text box, with its findings drawn behind it. The caret and input methods stay the browser's own.

import { Backdrop } from "./backdrop.js";
import { make } from "./dom.js";
import { History } from "./history.js";
import { carriedOver, difference, withEdits } from "./spans.js";

export class Editor {
  findings = [];
  history = new History((edit) => this.#retrace(edit));
  #backdrop = new Backdrop();
  #drawn = "";
  #selection = { start: 0, end: 0 };
  #lit = [];
  #changed = [];
  #onEdit;

  constructor(label, text, onEdit) {
    this.box = make("textarea", {
      ariaLabel: label,
      placeholder: "Write or paste here, or drop a file.",
      // Some browsers check spelling on their maker's servers.
      spellcheck: false,
      value: text,
    });
    this.box.setAttribute("aria-describedby", "keys");
    this.box.setSelectionRange(0, 0);
    this.node = make("div", { className: "editor" }, this.#backdrop.node, this.box);
    this.#onEdit = onEdit;
    this.box.addEventListener("beforeinput", (event) => {
      this.#selection = this.selection;
      const direction = { historyUndo: "undo", historyRedo: "redo" }[event.inputType];
      if (!direction) return;
      event.preventDefault();
      this.history[direction]();
    });
    this.box.addEventListener("input", ({ inputType }) => {
      this.history.record({ text: this.#drawn, ...this.#selection }, { text: this.text, ...this.selection }, inputType);
      this.#selection = this.selection; // An extension may type with no beforeinput.
      this.#follow();
      onEdit();
    });
    this.#follow();
  }

  get text() {
    return this.box.value;
  }

  get selection() {
    return { start: this.box.selectionStart, end: this.box.selectionEnd };
  }

  // Another version of the whole text. The writer keeps their place, and one undo brings theirs back.
  take(text) {
    if (text === this.text) return;
    const edit = difference(this.text, text);
    this.history.record({ text: this.text }, { text });
    this.box.setRangeText(edit.text, edit.start, edit.end);
    this.#follow();
  }

  // Makes the edits as one step, and shows them. Returns how many it made.
  replace(edits, near = edits[0]) {
    const { text, spans } = withEdits(this.text, edits);
    const shown = spans[Math.min(edits.filter((edit) => edit.start < near.start).length, spans.length - 1)];
    this.take(text);
    // A cut leaves no words to mark, so its neighbors stand in.
    const around = ({ start }) => ({ start: Math.max(start - 2, 0), end: Math.min(start + 2, text.length) });
    this.#changed = spans.map((span) => (span.start < span.end ? span : around(span)));
    this.#paint();
    this.goTo({ start: shown.end, end: shown.end });
    this.#onEdit();
    return spans.length;
  }

  show(findings) {
    this.findings = findings;
    this.light([]);
  }

  light(findings) {
    this.#lit = findings;
    this.#paint();
  }

  // Puts the caret at the start of a span, and brings that into view.
  goTo(span) {
    this.box.setSelectionRange(span.start, span.start);
    this.box.focus({ preventScroll: true });
    const { top } = this.rectangles(span)[0];
    if (top < innerHeight * 0.1 || top > innerHeight * 0.65) scrollBy(0, top - innerHeight * 0.3);
  }

  // The findings under a point of the window, the narrowest first.
  findingsAt(x, y) {
    return this.#backdrop.spansAt(x, y, this.#marked).sort((one, other) => one.end - one.start - other.end + other.start);
  }

  rectangles(span) {
    return this.#backdrop.rectangles(span);
  }

  get #marked() {
    return this.findings.filter((finding) => finding.scope === "words");
  }

  #retrace({ start, end, text }) {
    this.box.setRangeText(text, start, end);
    this.#follow();
    // A step of several edits spans all that lies between them, so its start is what to show.
    const caret = text.includes("\n") ? start : start + text.length;
    this.goTo({ start: caret, end: caret });
    this.#onEdit();
  }

  #follow() {
    const before = this.#drawn;
    this.#drawn = this.text;
    this.#backdrop.write(this.#drawn);
    this.#changed = [];
    this.show(carriedOver(this.findings, before, this.#drawn));
  }

  #paint() {
    const bySeverity = Object.groupBy(this.#marked, (finding) => finding.severity);
    this.#backdrop.paint({ ...bySeverity, lit: this.#lit, changed: this.#changed });
  }
}
