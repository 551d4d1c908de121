// Arithmetic on offsets, which count UTF-16 units as JavaScript does.

// The one edit that turns a text into another.
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

// The findings that an edit left whole, moved to where their words now stand.
export function carriedOver(findings, before, after) {
  const edit = difference(before, after);
  const growth = after.length - before.length;
  const moved = (span) => {
    if (span.end <= edit.start) return span;
    if (span.start < edit.end) return null;
    return { ...span, start: span.start + growth, end: span.end + growth };
  };
  // A fix fits only the text that was checked, so each waits for the next reply.
  return findings.map((finding) => moved({ ...finding, mend: null, choices: [] })).filter(Boolean);
}

// The text after those edits that don't overlap, and where their words stand in it.
export function withEdits(before, edits) {
  const spans = [];
  let [text, done] = ["", 0];
  for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
    if (edit.start < done) continue;
    text += before.slice(done, edit.start);
    spans.push({ start: text.length, end: text.length + edit.text.length });
    text += edit.text;
    done = edit.end;
  }
  return { text: text + before.slice(done), spans };
}
