// Joins the editor, the checker, the advice and the margins.

import { Advice } from "./advice.js";
import { Checker } from "./checker.js";
import { button, byId, make } from "./dom.js";
import { Editor } from "./editor.js";
import { showPrivacy, showProblem, showResult } from "./margins.js";
import { keep, kept, onKeptElsewhere } from "./shelf.js";

const DRAFT = { id: "draft", title: "Your draft", text: "" };
const samples = await fetch("api/samples").then((reply) => reply.json());
const tabs = new Map([DRAFT, ...samples].map((text) => [text, button("", () => choose(text), text.title)]));
const draftEditor = new Editor(DRAFT.title, kept(DRAFT.id) ?? "", edited);
const advice = new Advice(fix);
let current = DRAFT;
let editor = draftEditor;
let hasAskedJev = false;

const checker = new Checker({
  text: () => editor.text,
  onResult(result) {
    hasAskedJev = result.calls > 0;
    editor.show(result.findings);
    showProblem("");
    showPrivacy(result.sends_text);
    showResult(result, editor.text, { goTo: goToListed, fix });
    advice.renew(editor);
  },
  onProblem(message) {
    hasAskedJev = false;
    advice.close();
    editor.show([]);
    showProblem(message);
  },
  onAskingJev: () => byId("answered").append(" Asking Jev…"),
});

// A sample has an editor of its own, so that opening one never costs the draft its words or its undo.
function open(text) {
  advice.close();
  if (editor !== draftEditor) editor.node.remove();
  current = text;
  editor = text === DRAFT ? draftEditor : new Editor(text.title, kept(text.id) ?? text.text, edited);
  draftEditor.node.hidden = text !== DRAFT;
  if (!editor.node.isConnected) byId("editors").append(editor.node);
  for (const [other, tab] of tabs) tab.ariaPressed = String(other === text);
  offerRestore();
}

function choose(text) {
  if (text === current) return;
  open(text);
  keep("open", text.id);
  checker.check({ pause: 0, thenJev: text !== DRAFT });
}

function offerRestore() {
  byId("restore").hidden = current === DRAFT || editor.text === current.text;
}

function edited(changed) {
  byId("unsaved").hidden = keep(changed === draftEditor ? DRAFT.id : current.id, changed.text);
  advice.close();
  offerRestore();
  checker.check({ thenJev: true });
}

// A finding from before the last edit has the wrong offsets, so its fix is never applied.
function fix(finding) {
  if (finding?.fix && editor.findings.includes(finding)) editor.replace(finding.fix);
}

function goTo(finding) {
  editor.box.setSelectionRange(finding.start, finding.start);
  editor.box.focus({ preventScroll: true });
  const { top } = editor.rectangles(finding)[0];
  if (top < innerHeight * 0.1 || top > innerHeight * 0.65) scrollBy(0, top - innerHeight * 0.3);
  advice.pin(editor, [finding]);
}

function goToListed(finding) {
  if (editor.findings.includes(finding)) goTo(finding);
}

function step(direction) {
  const inOrder = editor.findings.toSorted((one, other) => one.start - other.start || one.end - other.end);
  const caret = editor.box.selectionStart;
  const shown = inOrder.findIndex((finding) => finding === advice.findings[0] && finding.start === caret);
  const nearest =
    direction > 0
      ? Math.max(inOrder.findIndex((finding) => finding.end > caret), 0)
      : inOrder.findLastIndex((finding) => finding.start < caret);
  if (inOrder.length) goTo(inOrder.at((shown < 0 ? nearest : shown + direction) % inOrder.length));
}

function onKey(event) {
  if (event.key === "F8") {
    step(event.shiftKey ? -1 : 1);
  } else if (event.key === "." && (event.ctrlKey || event.metaKey) && advice.findings.length) {
    fix(advice.findings.find((finding) => finding.fix));
  } else if (event.key === "Escape" && advice.findings.length) {
    advice.close();
    editor.box.focus({ preventScroll: true });
  } else {
    if (event.target === editor.box && /^(Arrow|Page|Home|End)/.test(event.key)) advice.close();
    return;
  }
  event.preventDefault();
}

function sampleGroup(label, hasTells) {
  const members = samples.filter((sample) => sample.has_tells === hasTells).map((sample) => tabs.get(sample));
  return make("div", { role: "group", ariaLabel: label }, make("span", {}, label), ...members);
}

byId("texts").append(tabs.get(DRAFT), sampleGroup("With tells", true), sampleGroup("Clean", false));
byId("restore").onclick = () => editor.replace({ start: 0, end: editor.text.length, text: current.text });
byId("editors").onpointermove = ({ clientX, clientY, buttons }) =>
  advice.hover(editor, buttons ? [] : editor.findingsAt(clientX, clientY), clientY);
byId("editors").onpointerleave = () => advice.hover(editor, []);
byId("editors").onclick = ({ clientX, clientY }) => {
  const isSelecting = editor.box.selectionStart !== editor.box.selectionEnd;
  advice.pin(editor, isSelecting ? [] : editor.findingsAt(clientX, clientY), clientY);
};
addEventListener("pointerdown", ({ target }) => byId("sheet").contains(target) || advice.close());
addEventListener("keydown", onKey);
addEventListener("resize", () => advice.renew(editor));
// The settings may have changed while the writer was away. Jev's answer was paid for, so it stays.
addEventListener("focus", () => hasAskedJev || checker.check());
// Two tabs show one draft, or the staler would write over the other.
onKeptElsewhere((id, text) => {
  const target = id === DRAFT.id ? draftEditor : id === current.id ? editor : null;
  if (!target) return;
  advice.close();
  target.text = text;
  offerRestore();
  checker.check();
});

open(samples.find((sample) => sample.id === kept("open")) ?? DRAFT);
editor.box.focus({ preventScroll: true });
checker.check({ pause: 0 });
