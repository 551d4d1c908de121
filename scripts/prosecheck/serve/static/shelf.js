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

export function onKeptElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(key.slice(PREFIX.length), newValue);
  });
}
