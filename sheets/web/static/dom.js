// Small helpers for building and finding elements. Text is only ever set as text.
export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === "") element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (words, onclick, attributes = {}) => make("button", { type: "button", onclick, ...attributes }, words);

// Many warnings are folded away, since nothing waits on them.
export function tell(place, lines, kind = "error") {
  const told = lines.map((line) => make("p", { class: `problem ${kind}` }, line)), open = Boolean(one("details[open]", place));
  place.replaceChildren(...(kind || told.length < 4 ? told : [make("details", { open }, make("summary", { class: "problem" }, `${told.length} things to know`), told)]));
}

export const given = (id) => JSON.parse(one(id).textContent);
