// Every piece of the page is built from nodes and strings, so a draft can never become markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export const button = (className, onclick, ...children) =>
  make("button", { type: "button", className, onclick }, ...children);

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export function shortened(text, most) {
  const characters = [...text.replace(/\s+/g, " ").trim()];
  return characters.length > most ? `${characters.slice(0, most).join("").trimEnd()}…` : characters.join("");
}
