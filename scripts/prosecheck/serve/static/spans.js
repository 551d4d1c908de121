// Arithmetic on findings' offsets, which count UTF-16 units as JavaScript does.

// The findings that an edit left whole, moved to where their words now stand.
export function carriedOver(findings, before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const growth = after.length - before.length;
  const moved = (span) => {
    if (span.end <= head) return span;
    if (span.start < before.length - tail) return null;
    return { ...span, start: span.start + growth, end: span.end + growth };
  };
  // A fix is safe only in the text that was checked, so each waits for the next reply.
  return findings.map((finding) => moved({ ...finding, fix: null })).filter(Boolean);
}

// A stretch, cut wherever a finding starts or ends. Each piece has its findings, the widest first.
export function pieces(start, end, findings) {
  const inside = findings
    .filter((finding) => finding.start < end && finding.end > start)
    .sort((one, other) => other.end - other.start - (one.end - one.start));
  const edges = inside.flatMap((finding) => [Math.max(finding.start, start), Math.min(finding.end, end)]);
  const cuts = [...new Set([start, end, ...edges])].sort((one, other) => one - other);
  return cuts.slice(1).map((to, index) => ({
    from: cuts[index],
    to,
    findings: inside.filter((finding) => finding.start < to && finding.end > cuts[index]),
  }));
}
