// The two kinds of file: the one that the server was started on, and one that the browser has opened.
// Each has read(), which gives the text and its version, and write(text, version), which gives the next version.

import { ask } from "./api.js";
import { make } from "./dom.js";
import { keptHandle } from "./shelf.js";

const MOST_BYTES = 1_000_000;

export const servedFile = (key) => ({
  read: () => ask("read", { key }),
  write: (text, version) => ask("write", { key, text, version }),
});

// Its version is its bytes, so that the server can encode the text as they were.
export const openedFile = (name, id) => ({
  async read() {
    const handle = await keptHandle(id);
    const mayRead = handle && (await handle.queryPermission()) === "granted";
    return mayRead ? readOpened(await handle.getFile()) : null;
  },
  async write(text, version) {
    const handle = await keptHandle(id);
    const mayWrite = handle && (await handle.requestPermission({ mode: "readwrite" })) === "granted";
    const { bytes } = await ask("encode", { name, text, bytes: version });
    const data = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
    if (!mayWrite) {
      download(name, data);
      return { version, isCopy: true };
    }
    if ((await base64(await handle.getFile())) !== version) throw Object.assign(new Error(), { status: 409 });
    const stream = await handle.createWritable();
    await stream.write(data);
    await stream.close();
    return { version: bytes };
  },
});

export async function readOpened(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over the page's limit. Run prose check on it.`);
  const version = await base64(file);
  return { version, ...(await ask("decode", { name: file.name, bytes: version })) };
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
