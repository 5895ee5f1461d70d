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

export function tell(place, lines, kind = "error") {
  place.replaceChildren(...lines.map((line) => make("p", { class: `problem ${kind}` }, line)));
}

export const given = (id) => JSON.parse(one(id).textContent);
