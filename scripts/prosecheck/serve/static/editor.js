// A plain text box, with the highlights drawn on an unseen copy of its text behind it.
// Drawing never touches the box, so undo, the caret and input methods stay the browser's own.

import { make } from "./dom.js";
import { carriedOver, pieces } from "./spans.js";

const LONG_QUOTE = 60;

export class Editor {
  findings = [];
  #drawnText = "";
  #rows = [];
  #lit = [];
  #backdrop = make("div", { className: "backdrop", ariaHidden: "true" });

  constructor(label, text, onEdit) {
    this.box = make("textarea", {
      ariaLabel: label,
      placeholder: "Write or paste here, in Markdown or plain text.",
      // Some browsers check spelling on their maker's servers.
      spellcheck: false,
      value: text,
    });
    this.box.setAttribute("aria-describedby", "keys");
    this.box.setSelectionRange(0, 0);
    this.node = make("div", { className: "editor" }, this.#backdrop, this.box);
    // A browser has one undo history for the page, and it must not reach into a draft that is out of sight.
    this.box.addEventListener("beforeinput", (event) => this.node.hidden && event.preventDefault());
    this.box.addEventListener("input", () => {
      this.#follow();
      onEdit(this);
    });
    this.#draw();
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    this.box.value = text;
    this.#follow();
  }

  get marked() {
    return this.findings.filter((finding) => finding.scope === "words");
  }

  show(findings) {
    this.findings = findings;
    this.#lit = [];
    this.#draw();
  }

  light(findings) {
    this.#lit = findings;
    this.#draw();
  }

  // Edits as typing does, so that one undo takes the change back.
  replace({ start, end, text }) {
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(start, end);
    if (!document.execCommand(text ? "insertText" : "delete", false, text)) {
      this.box.setRangeText(text, start, end, "end");
      this.box.dispatchEvent(new Event("input"));
    }
  }

  // The findings under a point of the window, the narrowest first.
  findingsAt(x, y) {
    const mark = document.elementsFromPoint(x, y).find((node) => node.matches("mark"));
    const row = mark && this.#rows.find(({ node }) => node.contains(mark));
    if (!row) return [];
    const offset = row.start + Number(mark.dataset.column);
    return pieces(offset, offset + 1, this.marked)[0].findings.reverse();
  }

  // The rectangles of a finding's words in the window, one or more for each line on the screen.
  rectangles(finding) {
    const rows = this.#rows.filter((row) => row.start <= finding.end && row.end >= finding.start);
    const marks = rows.flatMap((row) =>
      [...row.node.querySelectorAll(":scope > mark")].filter((mark) => {
        const offset = row.start + Number(mark.dataset.column);
        return offset >= finding.start && offset < finding.end;
      }),
    );
    const nodes = finding.scope === "words" && marks.length ? marks : [rows[0].node];
    return nodes.flatMap((node) => [...node.getClientRects()]);
  }

  #follow() {
    this.show(carriedOver(this.findings, this.#drawnText, this.text));
  }

  // Only the lines that changed are built again, so that typing stays quick in a long draft.
  #draw() {
    const marked = this.marked.sort((one, other) => one.start - other.start);
    const spare = Map.groupBy(this.#rows.toReversed(), (row) => row.key);
    let [start, next, open] = [0, 0, []];
    this.#drawnText = this.text;
    this.#rows = this.#drawnText.split("\n").map((line) => {
      const end = start + line.length;
      open = open.filter((finding) => finding.end > start);
      while (marked[next]?.start < end) open.push(marked[next++]);
      const parts = pieces(start, end, open).map(({ from, to, findings }) => [
        from - start,
        to - start,
        findings.map((finding) => this.#classes(finding)),
      ]);
      const key = JSON.stringify(parts) + line;
      const row = { start, end, key, node: spare.get(key)?.pop()?.node ?? drawnLine(line, parts) };
      start = end + 1;
      return row;
    });
    for (const { node } of [...spare.values()].flat()) node.remove();
    let place = this.#backdrop.firstChild;
    for (const { node } of this.#rows) {
      if (node === place) place = place.nextSibling;
      else this.#backdrop.insertBefore(node, place);
    }
  }

  #classes(finding) {
    const long = finding.end - finding.start > LONG_QUOTE ? " long" : "";
    return finding.severity + long + (this.#lit.includes(finding) ? " lit" : "");
  }
}

function drawnLine(line, parts) {
  const nodes = parts.map(([from, to, layers]) =>
    layers.reduceRight((inner, className) => {
      const mark = make("mark", { className }, inner);
      mark.dataset.column = from;
      return mark;
    }, line.slice(from, to)),
  );
  return make("div", {}, ...(line ? nodes : [make("br")]));
}
