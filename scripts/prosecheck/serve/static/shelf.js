// What the browser keeps between visits. It may refuse to, and the page must work all the same.

const PREFIX = "prose.";
const unsaved = new Map();

export function kept(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

// Returns whether the value will outlive the page.
export function keep(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}

export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Then it was never stored.
  }
}

export const keepValue = (name, value) => keep(name, JSON.stringify(value));
export const keptValue = (name) => JSON.parse(kept(name));

// A file's handle is no string, so it goes in a database, which holds only the latest.
let latest = null;

export async function keepHandle(id, handle) {
  latest = { id, handle };
  await inDatabase("readwrite", (store) => store.put(latest, "latest"));
}

export async function keptHandle(id) {
  latest ??= await inDatabase("readonly", (store) => store.get("latest"));
  return latest?.id === id ? latest.handle : null;
}

async function inDatabase(mode, use) {
  const outcome = (request) =>
    new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
  try {
    const opening = indexedDB.open("prose");
    opening.onupgradeneeded = () => opening.result.createObjectStore("handles");
    return await outcome(use((await outcome(opening)).transaction("handles", mode).objectStore("handles")));
  } catch {
    return null;
  }
}

export function onKeptElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(key.slice(PREFIX.length), newValue);
  });
}
