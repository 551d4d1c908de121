// What the writer can do about a finding. Each is one step of the text's undo.

import { ask } from "./api.js";
import { counted, shortened } from "./dom.js";
import { notify } from "./notices.js";
import { placeOf } from "./wording.js";

export class Actions {
  canAllow = false;
  #page;

  // `page` gives current(), the open text, and takes onDecided() and goTo(finding).
  constructor(page) {
    this.#page = page;
  }

  get #editor() {
    return this.#page.current().editor;
  }

  // A finding from before the last edit has the wrong offsets, so nothing is done by it.
  #isFresh(finding) {
    return this.#editor.findings.includes(finding);
  }

  goTo(finding) {
    if (this.#isFresh(finding)) this.#page.goTo(finding);
  }

  change(finding, choice) {
    if (!this.#isFresh(finding)) return;
    this.#editor.replace([choice.edit]);
    const [before, after] = [shortened(choice.before, 30), shortened(choice.after, 30)];
    const what = after ? `Changed “${before}” to “${after}”` : before ? `Cut “${before}”` : "Mended the spacing";
    this.#report(`${what} on line ${finding.line}.`);
  }

  mendable({ rule }) {
    return this.#editor.findings.filter((finding) => finding.rule === rule && finding.mend);
  }

  mendAll(finding) {
    if (!this.#isFresh(finding)) return;
    const made = this.#editor.replace(this.mendable(finding).map(({ mend }) => mend), finding.mend);
    this.#report(`${finding.title}: mended ${counted(made, "place")}.`);
  }

  dismiss(finding) {
    if (!finding.dismissal) return notify("done", "A stoplist entry can't be dismissed. Reword it, or change the list.");
    this.#decide("dismiss", { entries: [finding.dismissal] }, `Dismissed: ${finding.title}, ${placeOf(finding)}.`);
  }

  takeBack({ entries, title }) {
    this.#decide("dismiss", { entries, undo: true }, `Took back the dismissal: ${title}.`);
  }

  allow({ word }) {
    this.#decide("allow", { word }, `Added “${word}” to the project's wordlist.`);
  }

  async #decide(route, request, message) {
    const { about, editor } = this.#page.current();
    const send = async (undo) => {
      try {
        request = { ...request, ...(await ask(route, { ...about, ...request, undo })) };
      } catch (error) {
        return notify("done", `That was not kept. ${error.message}`);
      }
      notify("done");
      this.#page.onDecided();
      return true;
    };
    const isUndo = Boolean(request.undo);
    editor.box.focus({ preventScroll: true });
    if (!(await send(isUndo))) return;
    editor.history.push({ undo: () => send(!isUndo), redo: () => send(isUndo) });
    this.#report(message, editor);
  }

  #report(message, editor = this.#editor) {
    notify("done", message, { Undo: () => editor.history.undo() });
  }
}
