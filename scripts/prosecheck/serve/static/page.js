// Joins the texts, the checker, the advice and the margins.

import { Actions } from "./actions.js";
import { Advice } from "./advice.js";
import { ask } from "./api.js";
import { Checker } from "./checker.js";
import { button, byId, make } from "./dom.js";
import { openedFile, readOpened, servedFile } from "./files.js";
import { showDrawer, showPrivacy, showResult } from "./margins.js";
import { notify, showProblem } from "./notices.js";
import { onFileChosen } from "./opening.js";
import { forget, keep, keepHandle, keepValue, kept, keptValue, onKeptElsewhere } from "./shelf.js";
import { FileText, PageText } from "./texts.js";

const samples = await fetch("api/samples").then((reply) => reply.json());
const draft = new PageText({ id: "draft", title: "Your draft" }, edited);
const tabs = new Map();
let current = draft;
let opened = null;
let hasAskedJev = false;

const actions = new Actions({
  current: () => current,
  goTo,
  onDecided() {
    advice.close();
    checker.check({ pause: 0, thenJev: hasAskedJev });
  },
});
const advice = new Advice(actions);
const checker = new Checker({
  request: () => ({ ...current.about, text: current.editor.text }),
  onResult(result) {
    hasAskedJev = result.calls > 0;
    actions.canAllow = result.can_allow;
    current.editor.show(result.findings);
    showProblem("");
    showPrivacy(result.sends_text);
    showResult(result, current.editor.text, actions);
    advice.renew(current.editor);
  },
  onProblem(message) {
    hasAskedJev = false;
    advice.close();
    current.editor.show([]);
    showProblem(message);
  },
  onSlow: () => showProblem("The server is not answering yet. It may be busy, or suspended in its terminal."),
  onAskingJev: () => byId("answered").append(" Asking Jev…"),
});

function tabFor(text) {
  tabs.set(text, button("", () => text === current || show(text, { thenJev: Boolean(text.about.sample) }), text.title));
  return tabs.get(text);
}

function show(text, { thenJev = false } = {}) {
  if (current.editor.node.isConnected && tabs.has(current)) current.keepPlace();
  advice.close();
  current = text;
  byId("editors").replaceChildren(text.editor.node);
  byId("list").scrollTop = 0;
  text.editor.show([]);
  keep("open", text.id);
  notify("done");
  notify("file");
  showState();
  text.returnToPlace();
  text.refresh();
  checker.check({ pause: 0, thenJev });
}

function showState() {
  for (const [text, tab] of tabs) {
    tab.ariaPressed = String(text === current);
    tab.classList.toggle("edited", Boolean(text.isEdited));
  }
  document.title = current instanceof FileText ? `${current.isEdited ? "• " : ""}${current.title} · prose` : "prose";
  byId("restore").hidden = !current.about.sample || current.editor.text === current.first;
  byId("close").hidden = current !== opened;
}

function edited(text, byWriter) {
  showState();
  if (text !== current) return;
  advice.close();
  showDrawer(false);
  notify("done");
  checker.check({ thenJev: byWriter });
}

async function save() {
  await current.save();
  showState();
}

function addOpened({ name, id }, found) {
  opened = new FileText({ id, title: name, about: { name } }, openedFile(name, id), found, edited);
  tabs.get(draft).after(tabFor(opened));
}

function closeOpened() {
  if (opened?.isEdited && !confirm(`Drop your unsaved changes to ${opened.title}?`)) return false;
  opened?.close();
  tabs.get(opened)?.remove();
  tabs.delete(opened);
  forget("opened");
  opened = null;
  return true;
}

async function openFile(file, handle) {
  try {
    const found = await readOpened(file);
    if (!closeOpened()) return;
    // An id of its own, so that a tab which still shows an earlier file can never write to this one.
    const details = { name: file.name, id: `opened.${crypto.randomUUID()}` };
    await keepHandle(details.id, handle);
    keepValue("opened", details);
    addOpened(details, found);
    show(opened);
  } catch (error) {
    notify("file", `Not opened. ${error.message}`, { Close: () => notify("file") });
  }
}

// The address that prose serve prints for a file ends in that file's key.
async function addServed() {
  const key = location.hash.slice(1);
  const found = await ask("read", key ? { key } : {});
  if (found.needs_key) throw new Error("To edit the file that prose serve has open, use the address that it printed.");
  if (!key) return null;
  const text = new FileText({ id: `served.${key}`, title: found.name, about: { key } }, servedFile(key), found, edited);
  tabs.get(draft).before(tabFor(text));
  return text;
}

function goTo(finding) {
  showDrawer(false);
  current.editor.goTo(finding);
  advice.pin(current.editor, [finding]);
}

function step(direction) {
  const inOrder = current.editor.findings.toSorted((one, other) => one.start - other.start || one.end - other.end);
  const caret = current.editor.selection.start;
  const shown = inOrder.findIndex((finding) => finding === advice.findings[0] && finding.start === caret);
  const nearest =
    direction > 0
      ? Math.max(inOrder.findIndex((finding) => finding.end > caret), 0)
      : inOrder.findLastIndex((finding) => finding.start < caret);
  if (inOrder.length) goTo(inOrder.at((shown < 0 ? nearest : shown + direction) % inOrder.length));
}

function onKey(event) {
  // In a layout with another alphabet, a shortcut goes by the place of its key.
  const key = /^[^\0-\x7f]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey ? key.toLowerCase() : "";
  const fixable = advice.findings.find((finding) => finding.choices.length);
  if (event.isComposing) {
    return;
  } else if (key === "F8") {
    step(event.shiftKey ? -1 : 1);
  } else if (command === "." && fixable) {
    actions.change(fixable, fixable.choices[0]);
  } else if (command === "," && advice.findings.length) {
    actions.dismiss(advice.findings[0]);
  } else if (command === "z" || (command === "y" && event.ctrlKey)) {
    current.editor.history[command === "y" || event.shiftKey ? "redo" : "undo"]();
  } else if (command === "s") {
    save();
  } else if (command === "o") {
    byId("open").click();
  } else if (key === "Escape") {
    advice.close();
    showDrawer(false);
    current.editor.box.focus({ preventScroll: true });
  } else {
    if (event.target === current.editor.box && /^(Arrow|Page|Home|End)/.test(key)) advice.close();
    return;
  }
  event.preventDefault();
}

function sampleGroup(label, hasTells) {
  const members = samples
    .filter((sample) => sample.has_tells === hasTells)
    .map(({ id, title, text }) => tabFor(new PageText({ id, title, first: text, about: { sample: id } }, edited)));
  return make("div", { role: "group", ariaLabel: label }, make("span", {}, label), ...members);
}

byId("texts").append(make("div", {}, tabFor(draft)), sampleGroup("With tells", true), sampleGroup("Clean", false));
if (keptValue("opened")) addOpened(keptValue("opened"));
const served = await addServed().catch((error) => error);
const last = [...tabs.keys()].find(({ id }) => id === kept("open"));
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
history.scrollRestoration = "manual";
show(served instanceof PageText && !(isReload && last) ? served : (last ?? draft));
if (served instanceof Error) notify("file", served.message, { Close: () => notify("file") });

onFileChosen(openFile);
byId("save").onclick = save;
byId("close").onclick = () => closeOpened() && show(draft);
byId("restore").onclick = () => {
  current.editor.take(current.first);
  current.edited();
};
byId("drawer").onclick = () => showDrawer();
byId("editors").onpointermove = ({ clientX, clientY, buttons }) =>
  advice.hover(current.editor, buttons ? [] : current.editor.findingsAt(clientX, clientY), clientY);
byId("editors").onpointerleave = () => advice.hover(current.editor, []);
byId("editors").onclick = ({ clientX, clientY }) => {
  const { start, end } = current.editor.selection;
  advice.pin(current.editor, start === end ? current.editor.findingsAt(clientX, clientY) : [], clientY);
};
addEventListener("pointerdown", ({ target }) => byId("sheet").contains(target) || advice.close());
addEventListener("keydown", onKey);
addEventListener("resize", () => advice.renew(current.editor));
addEventListener("hashchange", () => location.reload());
addEventListener("pagehide", () => current.keepPlace());
addEventListener("focus", () => {
  current.refresh();
  // The settings may have changed while the writer was away. Jev's answer was paid for, so it stays.
  if (!hasAskedJev) checker.check();
});
// Two tabs show one text, or the staler would write over the other.
onKeptElsewhere((id, value) => {
  const text = [...tabs.keys()].find((one) => one.id === id);
  text?.editor.take(value);
  showState();
  if (text !== current) return;
  advice.close();
  checker.check();
});
