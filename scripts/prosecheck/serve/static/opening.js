// Getting a file from the writer, by the Open button or by a drop. Where the browser has one, a handle
// comes with it, through which the file can be saved in place.

import { byId } from "./dom.js";

export function onFileChosen(open) {
  const picker = byId("picker");
  picker.onchange = () => {
    if (picker.files.length) open(picker.files[0]);
    picker.value = "";
  };
  byId("open").onclick = async () => {
    try {
      const [handle] = await showOpenFilePicker();
      open(await handle.getFile(), handle);
    } catch (error) {
      if (error.name !== "AbortError") picker.click();
    }
  };
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    const item = [...event.dataTransfer.items].find(({ kind }) => kind === "file");
    const file = item.getAsFile();
    open(file, await item.getAsFileSystemHandle?.().catch(() => null));
  });
}
