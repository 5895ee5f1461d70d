// Draws a form from the fields that the app describes, and keeps its values.
import { all, button, make, one } from "./dom.js";

const slug = (text) => text.toLowerCase().replace(/['’]/g, "").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const wordsFor = (field, value) => field.choices.find(([each]) => slug(each) === slug(value))?.[1] ?? capital(value.replace(/(?<=[a-z])-(?=[a-z])/g, " "));
const valueFor = (field, typed) => field.choices.find(([, words]) => slug(words) === slug(typed))?.[0] ?? typed;
const at = (data, path) => path.reduce((found, step) => (typeof found === "object" ? found?.[step] : undefined), data);
const isSimple = (field) => !["group", "map", "list", "tagged"].includes(field.kind);
let made = 0;

// Return a value with nothing empty left in it, so that two can be compared.
function bare(value) {
  if (typeof value !== "object" || !value) return value?.trim?.().toLowerCase().replace(/(?<=[a-z])-/g, " ") || undefined;
  const entries = Object.entries(value).map(([key, each]) => [key, bare(each)]).filter(([, each]) => each);
  return entries.length ? JSON.stringify(entries.sort()) : undefined;
}

export function withPips(code, pips) {
  const [, dice, more] = /(\d+)\s*d\s*\+?\s*(\d*)/i.exec(code ?? "") ?? [0, 0, 2];
  const total = Math.max(dice * 3 + Number(more) + pips, 0);
  return total < 3 ? "" : `${Math.floor(total / 3)}D${total % 3 ? `+${total % 3}` : ""}`;
}

export class Fields {
  constructor(values, inherited, changed) {
    Object.assign(this, { values, inherited, changed });
  }

  get(path) {
    return at(this.values, path);
  }

  set(path, value) {
    let holder = this.values;
    for (const step of path.slice(0, -1)) {
      if (typeof holder[step] === "string" && typeof step === "number") holder[step] = { [holder[step]]: null };
      holder = holder[step] = typeof holder[step] === "object" && holder[step] ? holder[step] : {};
    }
    if (value !== undefined) holder[path.at(-1)] = value;
    else if (Array.isArray(holder)) holder.splice(path.at(-1), 1);
    else delete holder[path.at(-1)];
    this.markChanges();
    this.changed();
  }

  // Return the drawn field that is nearest to a path.
  find(path) {
    const wanted = path.map((step) => slug(String(step))), drawn = all(".field");
    for (; wanted.length; wanted.pop()) {
      const found = drawn.find((each) => each.path && each.path.map((step) => slug(String(step))).join() === wanted.join());
      if (found) return found;
    }
    return null;
  }

  draw(field, path, label = field.label, tools = []) {
    const element = make("div", { class: `field ${field.kind}` });
    const redraw = (focus = "input, select, button") => {
      const fresh = this.draw(field, path, label, tools);
      element.replaceWith(fresh);
      this.markChanges();
      all(":scope > details", fresh).forEach((each) => (each.open = true));
      (typeof focus === "string" ? one(focus, fresh) : one("input, select, textarea", this.find(focus)))?.focus();
    };
    const parts = (isSimple(field) ? this.simple : this[field.kind]).call(this, field, path, label, tools, redraw);
    element.append(...[parts].flat(2).filter(Boolean));
    return Object.assign(element, { path, field, redraw });
  }

  simple(field, path, label, tools) {
    const id = `field-${++made}`, value = this.get(path) ?? "", help = field.help && make("small", { id: `${id}-help` }, field.help);
    const shared = { id, "aria-describedby": help && help.id, oninput: ({ target }) => this.set(path, target.value) };
    let control, whole;
    if (field.kind === "choice") {
      const known = field.choices.some(([each]) => each === value), blank = field.required ? [] : [["", field.usual ?? "—"]];
      const strange = known || (!value && blank.length) ? [] : [[value, wordsFor(field, value)]];
      // The usual choice is listed once: as itself if it is spelled out, and else as the blank.
      const options = [...field.choices, ...strange].filter(([each, words]) => each === value || words !== blank[0]?.[1]);
      if (!options.some(([, words]) => words === blank[0]?.[1])) options.unshift(...blank);
      control = make("select", shared, options.map(([each, words]) => make("option", { value: each }, words)));
    } else if (field.kind === "prose") {
      control = make("textarea", { ...shared, rows: Math.min(2 + Math.floor(value.length / 60), 12) });
    } else if (field.kind === "color") {
      control = make("input", { ...shared, type: "color" });
    } else {
      control = make("input", { ...shared, autocomplete: "off", list: field.choices.length && `${id}-list` });
      whole = field.kind === "dice" ? this.stepper(control, path, label) : [control, this.suggestions(field, `${id}-list`)];
    }
    const isId = field.kind === "text" && field.choices.some(([each]) => each === value);
    control.value = field.kind === "color" ? `#${value.replace("#", "") || "1a5c96"}` : isId ? wordsFor(field, value) : value;
    return [make("div", { class: "name" }, make("label", { for: id }, label), help), make("div", { class: "control" }, whole ?? control, tools)];
  }

  stepper(input, path, label) {
    const step = (pips) => () => {
      this.set(path, (input.value = withPips(input.value, pips)));
      input.dispatchEvent(new CustomEvent("step", { bubbles: true, detail: { path, pips } }));
    };
    const [less, more] = [["−", -1, "less"], ["+", 1, "more"]].map(([sign, pips, way]) => button(sign, step(pips), { "aria-label": `${label}: a pip ${way}` }));
    return make("span", { class: "stepper" }, less, input, more);
  }

  suggestions(field, id, but = []) {
    const left = field.choices.filter(([each]) => !but.includes(slug(each)));
    return make("datalist", { id }, left.map(([, words]) => make("option", { value: words })));
  }

  group(field, path, label, tools, redraw) {
    const value = this.get(path);
    if (typeof value === "string" && field.presets) {
      const open = () => (this.set(path, structuredClone(field.presets[slug(valueFor(field, value))] ?? { name: value })), redraw());
      return [make("div", { class: "name" }, wordsFor(field, value)), make("div", { class: "control" }, button("Its own numbers", open, { class: "link" }), tools)];
    }
    const fields = (field.fields ?? []).map((each) => this.draw(each, [...path, ...each.path]));
    const help = field.help && make("small", {}, field.help);
    return [make("details", {}, make("summary", {}, value?.name ? capital(value.name) : label), help, fields), tools];
  }

  tagged(field, path, label, tools) {
    const value = this.get(path), tag = typeof value === "string" ? value : Object.keys(value)[0];
    const kind = field.fields.find((each) => each.path[0] === tag) ?? { label: tag }, parts = kind.fields ?? [];
    const only = parts.length === 1 && parts[0].path[0] === tag;
    if (only) return this.draw(parts[0], [...path, tag], kind.label, tools);
    return [make("div", { class: "name" }, kind.label), make("div", { class: "control" }, tools), parts.map((each) => this.draw(each, [...path, ...each.path]))];
  }

  remover(path, words, redraw) {
    return button("×", () => (this.set(path, undefined), redraw(".adder input, .adder button")), { class: "remove", "aria-label": `Remove ${words}` });
  }

  // Lists are picked from by typing: the browser narrows the suggestions.
  adder(field, words, add, had = []) {
    const id = `field-${++made}`, take = () => input.value.trim() && add(valueFor(field, input.value.trim()));
    const input = make("input", {
      "aria-label": words, placeholder: field.keys ? `+ ${words}` : "+ Add one", list: id, autocomplete: "off",
      onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), take()),
      oninput: (event) => (event.inputType ?? "insertReplacementText") === "insertReplacementText" && take(),
    });
    return make("div", { class: "adder" }, input, this.suggestions(field, id, had.map(slug)), button("Add", take));
  }

  heading(field, label, tools) {
    return make("div", { class: "heading" }, make("div", { class: "name" }, make("b", {}, label), field.help && make("small", {}, field.help)), tools);
  }

  list(field, path, label, tools, redraw) {
    const items = this.get(path) ?? [], { item } = field, words = `Add to ${label.toLowerCase()}`;
    const add = (value) => (this.set(path, [...(this.get(path) ?? []), value]), redraw(":scope > .adder input"));
    if (isSimple(item)) {
      const named = (each) => (item.choices.length ? wordsFor(item, each) : each);
      const chips = items.map((each, n) => Object.assign(make("li", { class: "field" }, named(each), this.remover([...path, n], named(each), redraw)), { path: [...path, n] }));
      return [this.heading(field, label, tools), chips.length && make("ul", { class: "chips" }, chips), this.adder(item, words, add, items)];
    }
    const rows = items.map((each, n) => this.draw(item, [...path, n], `${label} ${n + 1}`, this.remover([...path, n], `${label.toLowerCase()} ${n + 1}`, redraw)));
    const kinds = { choices: item.kind === "tagged" ? item.fields.map((each) => [each.path[0], each.label]) : item.choices };
    const adder = kinds.choices.length
      ? this.adder(kinds, words, (value) => add(item.presets && !item.presets[value] ? { name: value } : value))
      : make("div", { class: "adder" }, button("+ Add one", () => add({}), { class: "link", "aria-label": words }));
    return [this.heading(field, label, tools), rows, adder];
  }

  map(field, path, label, tools, redraw) {
    const keys = Object.keys(this.get(path) ?? {}).filter((key) => !field.keys || field.keys.includes(key));
    const add = (typed) => {
      const key = Object.keys(this.get(path) ?? {}).find((each) => slug(each) === slug(typed)) ?? typed.replace(/(?<=[a-z])-(?=[a-z])/g, " ");
      field.keys?.push(key);
      if (this.get([...path, key]) === undefined) this.set([...path, key], field.start?.(key) ?? (isSimple(field.item) ? "" : {}));
      redraw([...path, key]);
      this.find([...path, key])?.querySelector("details")?.setAttribute("open", "");
    };
    const rows = keys.map((key) => this.draw(field.item, [...path, key], wordsFor(field, key), this.remover([...path, key], wordsFor(field, key), redraw)));
    const words = field.keys ? `Add a ${label}` : `Add to ${label.toLowerCase()}`;
    return [!field.keys && this.heading(field, label, tools), rows, this.adder(field, words, add, keys)];
  }

  // What differs from the parent's rules is marked, and can be put back.
  markChanges() {
    if (!this.inherited) return;
    for (const element of all("div.field")) {
      const { path, field } = element;
      one(":scope > .back", element)?.remove();
      if (!path || path.some((step) => typeof step === "number")) continue;
      const was = at(this.inherited, path), now = this.get(path), isOwn = was === undefined && path.length === 1 && ["name", "summary", "credit"].includes(path[0]);
      const differs = !isOwn && bare(was) !== bare(now);
      element.classList.toggle("changed", differs);
      const lostAKey = field.kind === "map" && Object.keys(was ?? {}).some((key) => now?.[key] === undefined);
      if (!differs || ((field.kind === "group" || field.kind === "map") && !lostAKey)) continue;
      const words = typeof was === "string" && was.length < 30 ? `Put back ${wordsFor(field, was)}` : "Put it back";
      element.append(button(words, () => (this.set(path, structuredClone(was)), element.redraw()), { class: "back link" }));
    }
  }
}
