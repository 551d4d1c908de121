// A text on the page: the draft, a sample or a file. Each has its own editor, undo and place.

import { Editor } from "./editor.js";
import { download } from "./files.js";
import { notify } from "./notices.js";
import { forget, keep, keepValue, kept, keptValue } from "./shelf.js";

export class PageText {
  #editor;
  #onEdit;

  // `about` tells the server which text a request is about. `first` is the text before any edit.
  constructor({ id, title, about = {}, first = "" }, onEdit) {
    Object.assign(this, { id, title, about, first });
    this.#onEdit = onEdit;
  }

  get editor() {
    return (this.#editor ??= new Editor(this.title, kept(this.id) ?? this.first, () => this.edited()));
  }

  edited(byWriter = true) {
    const isKept = keep(this.id, this.editor.text);
    notify("unsaved", isKept ? "" : "This browser would not store your text. Save it before you close the page.");
    this.#onEdit(this, byWriter);
  }

  keepPlace() {
    keepValue(`${this.id}.place`, { ...this.editor.selection, top: scrollY });
  }

  returnToPlace() {
    const { start = 0, end = 0, top = 0 } = keptValue(`${this.id}.place`) ?? {};
    this.editor.box.setSelectionRange(start, end);
    this.editor.box.focus({ preventScroll: true });
    scrollTo(0, top);
  }

  async save() {
    download(`${this.id}.md`, this.editor.text);
  }

  async refresh() {}
}

export class FileText extends PageText {
  #file;
  #busy = Promise.resolve();

  // `found` is the file as it has just been read. Edits that an earlier visit left unsaved come before it.
  constructor(details, file, found, onEdit) {
    super(details, onEdit);
    this.#file = file;
    if (found && (kept(this.id) ?? this.#saved?.text) === this.#saved?.text) {
      this.#saved = found;
      keep(this.id, found.text);
    }
  }

  // The file as the page last saw it. Another tab may have saved since, so it is read from the shelf each time.
  get #saved() {
    return keptValue(`${this.id}.saved`);
  }

  set #saved({ text, version }) {
    keepValue(`${this.id}.saved`, { text, version });
  }

  get isEdited() {
    return (kept(this.id) ?? "") !== this.#saved?.text;
  }

  save() {
    return this.#inTurn(async () => {
      const { text } = this.editor;
      try {
        const { version, isCopy } = await this.#file.write(text, this.#saved?.version ?? "");
        this.#saved = { text, version };
        notify("file");
        notify("done", isCopy ? `The browser can't write to ${this.title}, so it downloaded a copy.` : `Saved ${this.title}.`);
      } catch (error) {
        if (error.status === 409) await this.#compare();
        else notify("file", `Not saved. ${error.message}`, this.#wayOut);
      }
    });
  }

  refresh() {
    return this.#inTurn(() => this.#compare());
  }

  close() {
    for (const part of ["", ".saved", ".place"]) forget(this.id + part);
  }

  // A look at the file in the middle of a save would take our own change for someone else's.
  #inTurn(work) {
    return (this.#busy = this.#busy.then(work));
  }

  async #compare() {
    const found = await this.#file.read().catch(() => null);
    if (!found || found.version === this.#saved?.version || !this.editor.node.isConnected) return;
    if (!this.isEdited || found.text === this.editor.text) return this.#load(found);
    const message = `${this.title} was changed elsewhere, and your edits here are not saved.`;
    notify("file", message, { "Load that version": () => this.#load(found), ...this.#wayOut });
  }

  get #wayOut() {
    return { "Download my text": () => download(this.title, this.editor.text) };
  }

  #load(found) {
    const isNews = found.text !== this.editor.text;
    this.#saved = found;
    notify("file");
    this.editor.take(found.text);
    this.edited(false);
    if (isNews) notify("done", `Loaded ${this.title} as it was changed elsewhere.`, { Undo: () => this.editor.history.undo() });
  }
}
