// Undo and redo for one text. Chromium ends its own undo step whenever a node leaves the page, as one does
// at each new result, and it forgets all but 1,000 steps.

import { difference } from "./spans.js";

export class History {
  #done = [];
  #undone = [];
  #run = null;
  #apply;

  // `apply` makes an edit without recording it.
  constructor(apply) {
    this.#apply = apply;
  }

  // A step is anything with undo() and redo(), so a dismissal can be one.
  push(step) {
    this.#done.push(step);
    this.#undone = [];
    this.#run = null;
  }

  // `before` and `after` each have the text and the selection. Keys that follow each other make one step.
  record(before, after, inputType = "") {
    const isDeleting = /^delete(Content|Word|Composition)/.test(inputType);
    const isTyping = /^insert(Text|LineBreak|Paragraph|CompositionText|FromComposition)/.test(inputType);
    const run = this.#run;
    const isInPlace = (before.start === before.end && before.end === run?.caret) || /Composition/.test(inputType);
    const goesOn = run && isInPlace && (isDeleting || (isTyping && run.isTyping));
    const from = goesOn ? run.from : before.text;
    if (goesOn) this.#done.pop();
    const edit = difference(from, after.text);
    // A slice would keep the whole of each old text alive.
    const [removed, added] = structuredClone([from.slice(edit.start, edit.end), edit.text]);
    this.push(editStep(this.#apply, edit.start, removed, added));
    if (isTyping || isDeleting) this.#run = { from, caret: after.end, isTyping: goesOn ? run.isTyping : isTyping };
  }

  undo() {
    this.#move(this.#done, this.#undone)?.undo();
  }

  redo() {
    this.#move(this.#undone, this.#done)?.redo();
  }

  #move(from, to) {
    this.#run = null;
    if (!from.length) return null;
    to.push(from.pop());
    return to.at(-1);
  }
}

const editStep = (apply, start, removed, added) => ({
  undo: () => apply({ start, end: start + added.length, text: removed }),
  redo: () => apply({ start, end: start + removed.length, text: added }),
});
