// An unseen copy of the text behind the box, which carries the highlights and the line numbers.
// Each line is one text node. An element around a word would shape it apart, and the line could wrap elsewhere.

import { make } from "./dom.js";

// Where two highlights meet, the later of these is on top.
const LAYERS = ["low", "medium", "high", "critical", "lit", "changed"];

export class Backdrop {
  node = make("div", { className: "backdrop", ariaHidden: "true" });
  #rows = [];

  // Only the lines that changed are built again, so that typing stays quick in a long draft.
  write(text) {
    const spare = Map.groupBy(this.#rows.toReversed(), (row) => row.line);
    let start = 0;
    this.#rows = text.split("\n").map((line) => {
      const node = spare.get(line)?.pop()?.node ?? make("div", {}, document.createTextNode(line), !line && make("br"));
      const row = { line, node, start, end: start + line.length };
      start = row.end + 1;
      return row;
    });
    for (const { node } of [...spare.values()].flat()) node.remove();
    let place = this.node.firstChild;
    for (const { node } of this.#rows) {
      if (node === place) place = place.nextSibling;
      else this.node.insertBefore(node, place);
    }
  }

  // `spans` are listed by layer. A browser without highlights still has the list and the advice.
  paint(spans) {
    if (!this.node.isConnected || !CSS.highlights) return;
    for (const [priority, layer] of LAYERS.entries()) {
      const highlight = Object.assign(new Highlight(), { priority });
      for (const span of spans[layer] ?? []) highlight.add(new StaticRange(this.#ends(span)));
      CSS.highlights.set(layer, highlight);
    }
  }

  // Where a span's words are in the window, line by line. One with no words gives the place of its line.
  rectangles(span) {
    const found = this.#rows.slice(this.#rowAt(span.start), this.#rowAt(span.end) + 1).flatMap((row) => {
      const range = new Range();
      range.setStart(row.node.firstChild, Math.max(span.start - row.start, 0));
      range.setEnd(row.node.firstChild, Math.min(span.end, row.end) - row.start);
      return [...range.getClientRects()];
    });
    return found.length ? found : [this.#rows[this.#rowAt(span.start)].node.getBoundingClientRect()];
  }

  // Those of the spans that lie under a point of the window.
  spansAt(x, y, spans) {
    const row = this.#rows[search(this.#rows, ({ node }) => node.getBoundingClientRect().top <= y)];
    const holds = ({ left, right, top, bottom }) => left <= x && x <= right && top - 3 <= y && y <= bottom + 5;
    return spans.filter((span) => span.start < row.end && span.end > row.start && this.rectangles(span).some(holds));
  }

  #rowAt(offset) {
    return search(this.#rows, (row) => row.start <= offset);
  }

  #ends({ start, end }) {
    const [first, last] = [start, end].map((offset) => this.#rows[this.#rowAt(offset)]);
    return {
      startContainer: first.node.firstChild,
      startOffset: start - first.start,
      endContainer: last.node.firstChild,
      endOffset: Math.min(end, last.end) - last.start,
    };
  }
}

// The index of the last row that passes the test, or else 0.
function search(rows, test) {
  let [low, high] = [0, rows.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (test(rows[middle])) low = middle;
    else high = middle - 1;
  }
  return low;
}
